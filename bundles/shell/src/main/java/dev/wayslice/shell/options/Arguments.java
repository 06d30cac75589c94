package dev.wayslice.shell.options;

import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import dev.wayslice.options.Flag;
import dev.wayslice.options.GivenOptions;
import dev.wayslice.options.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.jspecify.annotations.Nullable;

/** One command's words, split into operands and options. Whatever the command does not take is refused. */
public final class Arguments extends GivenOptions {
    private final Syntax syntax;
    private final List<String> operands;
    private final @Nullable Grid loadedMap;
    private final Path folder;
    private final HeldMaps heldMaps;

    private Arguments(Syntax syntax, CommandLine line, @Nullable Grid loadedMap, Path folder, HeldMaps heldMaps) {
        super(syntax.operation(), Syntax.DASHES, values(line));
        this.syntax = syntax;
        this.operands = line.getArgList();
        this.loadedMap = loadedMap;
        this.folder = folder;
        this.heldMaps = heldMaps;
    }

    private static List<Value> values(CommandLine line) {
        List<Value> given = new ArrayList<>();
        for (Option option : line.getOptions()) {
            Flag flag = Objects.requireNonNull(Flag.named(option.getLongOpt()));
            Value value = new Value(flag, option.getValue(""), Syntax.DASHES);
            if (value.text().startsWith("--")) {
                throw missingValue(flag);
            }
            given.add(value);
        }
        return given;
    }

    /**
     * Parses the words that Gogo passes, of which one may be a loaded map.
     *
     * @param folder the folder that file names are relative to
     */
    public static Arguments parse(Syntax syntax, List<?> words, Path folder, HeldMaps heldMaps) {
        Grid loadedMap = null;
        String[] texts = new String[words.size()];
        for (int i = 0; i < texts.length; i++) {
            Object word = words.get(i);
            if (word == null) {
                throw new RefusedException(
                        "Word " + (i + 1) + " is a variable that holds nothing; set it first, as in m = load FILE.");
            }
            if (word instanceof Grid grid) {
                loadedMap = grid;
            }
            texts[i] = word.toString();
        }
        Arguments arguments = new Arguments(syntax, split(syntax, texts), loadedMap, folder, heldMaps);
        arguments.checkOperands();
        return arguments;
    }

    private static CommandLine split(Syntax syntax, String[] words) {
        Options options = new Options();
        for (Flag flag : syntax.flags()) {
            options.addOption(new Option(null, flag.word(), flag.takesValue(), null));
        }
        try {
            return DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, words);
        } catch (UnrecognizedOptionException unknown) {
            throw unknownOption(syntax, unknown.getOption().split("=", 2)[0]);
        } catch (MissingArgumentException missing) {
            throw missingValue(
                    Objects.requireNonNull(Flag.named(missing.getOption().getLongOpt())));
        } catch (ParseException other) {
            throw new RefusedException(other.getMessage() + "; see " + syntax + " --help.");
        }
    }

    private static RefusedException unknownOption(Syntax syntax, String spelling) {
        Flag flag = Syntax.spelt(spelling);
        if (flag != null && syntax.flags().contains(flag)) {
            return new RefusedException(spelling + " takes no value; give it alone.");
        }
        String cause = flag == null ? "Unknown option " + spelling : spelling + " does not apply to " + syntax;
        return new RefusedException(cause + "; " + syntax + " --help lists the options.");
    }

    private static RefusedException missingValue(Flag flag) {
        return new RefusedException(
                Syntax.DASHES.of(flag) + " needs a value; write " + Syntax.DASHES.of(flag, flag.valueForm()) + ".");
    }

    private void checkOperands() {
        List<String> wanted = syntax.operands();
        if (operands.size() > wanted.size()) {
            throw new RefusedException("'" + operands.get(wanted.size()) + "' is a word too many for " + syntax.usage()
                    + "; quote a name that holds spaces, and write points as X,Y without any.");
        }
        if (operands.size() < wanted.size() && !wanted.get(operands.size()).startsWith("[")) {
            throw new RefusedException(
                    syntax + " needs " + wanted.get(operands.size()) + ", as in: " + syntax.example());
        }
        if (loadedMap != null && (operands.isEmpty() || !operands.get(0).equals(loadedMap.toString()))) {
            throw new RefusedException("A loaded map can only stand for MAP; see " + syntax + " --help.");
        }
    }

    /** Returns the words that are no options. */
    public List<String> operands() {
        return operands;
    }

    /** Returns the first operand if it is a map and not a file's name. */
    public @Nullable Grid loadedMap() {
        return loadedMap;
    }

    public HeldMaps heldMaps() {
        return heldMaps;
    }

    /** Returns the file that a word names. */
    public Path file(String name) {
        if (name.isEmpty() || name.indexOf('\0') >= 0) {
            throw new RefusedException("'" + name + "' is no file name; give one.");
        }
        return folder.resolve(name);
    }
}
