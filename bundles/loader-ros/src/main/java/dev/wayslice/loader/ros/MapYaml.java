package dev.wayslice.loader.ros;

import dev.wayslice.api.BadFileException;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** The keys of a map's YAML file. Values stay text until asked for, as in map_server, so that {@code -nan} survives. */
final class MapYaml {
    static final int MAX_BYTES = 1_000_000;

    private static final String KEYS =
            "a ROS map needs image, resolution, origin, negate, occupied_thresh and free_thresh.";

    private final Path file;
    private final Map<String, Node> values = new HashMap<>();

    private MapYaml(Path file) {
        this.file = file;
    }

    static MapYaml read(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new BadFileException(
                    file, "it is over the limit of " + MAX_BYTES + " bytes for a map's YAML file; keep only its keys.");
        }
        MapYaml yaml = new MapYaml(file);
        if (!(yaml.compose() instanceof MappingNode root)) {
            throw new BadFileException(file, "it holds no keys; " + KEYS);
        }
        for (NodeTuple entry : root.getValue()) {
            if (entry.getKeyNode() instanceof ScalarNode key
                    && yaml.values.put(key.getValue(), entry.getValueNode()) != null) {
                throw yaml.fault(key.getStartMark(), TextLines.quote(key.getValue()) + " is given twice; keep one.");
            }
        }
        return yaml;
    }

    private Node compose() throws IOException {
        try (Reader reader = TextLines.decode(Files.newInputStream(file))) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            // OpenCV begins with "%YAML:1.0", which is no valid directive and which ROS skips.
            String yaml = text.toString().replaceFirst("(?m)^%YAML:", "#");
            // The library's own short cut for this is in a package that its module does not export.
            LoadSettings settings = LoadSettings.builder().build();
            return new Composer(settings, new ParserImpl(settings, new StreamReader(settings, yaml)))
                    .getSingleNode()
                    .orElseThrow(() -> new BadFileException(file, "it is empty; " + KEYS));
        } catch (MarkedYamlEngineException broken) {
            throw fault(broken.getProblemMark(), invalid(broken.getProblem()));
        } catch (YamlEngineException | NumberFormatException broken) {
            throw new BadFileException(file, invalid(broken.getMessage()));
        } catch (StackOverflowError deep) {
            throw new BadFileException(file, invalid("its lists are nested too deeply"));
        }
    }

    private static String invalid(@Nullable String reason) {
        return "it is not valid YAML (" + String.valueOf(reason).replaceAll("[\\s\\p{Cntrl}]+", " ")
                + "); mend it, or save the map again.";
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    String text(String key) throws BadFileException {
        if (node(key) instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
            return scalar.getValue();
        }
        throw fault(key, key + " has no single value; give it one.");
    }

    /** Returns a key's number, or NaN if it has some other single value. */
    double number(String key) throws BadFileException {
        return Numbers.parse(text(key).strip());
    }

    /** Returns a list's single values; none if the key holds anything else. */
    List<String> list(String key) throws BadFileException {
        List<String> items = new ArrayList<>();
        if (node(key) instanceof SequenceNode sequence) {
            for (Node item : sequence.getValue()) {
                items.add(item instanceof ScalarNode scalar ? scalar.getValue() : "");
            }
        }
        return items;
    }

    private Node node(String key) throws BadFileException {
        Node node = values.get(key);
        if (node == null) {
            throw new BadFileException(file, "the key " + key + " is missing; " + KEYS);
        }
        return node;
    }

    /** Returns the report that a key's single value is not what is wanted. */
    BadFileException wrong(String key, String wanted) throws BadFileException {
        return fault(key, key + " is " + TextLines.quote(text(key)) + "; give " + wanted + ".");
    }

    BadFileException fault(String key, String problem) throws BadFileException {
        return fault(node(key).getStartMark(), problem);
    }

    private BadFileException fault(Optional<Mark> place, String problem) {
        return place.map(mark -> new BadFileException(file, mark.getLine() + 1, mark.getColumn() + 1, problem))
                .orElseGet(() -> new BadFileException(file, problem));
    }
}
