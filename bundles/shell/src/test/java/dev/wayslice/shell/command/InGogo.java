package dev.wayslice.shell.command;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a session, and a small map in {@code ring.txt} whose route costs 5. */
public abstract class InGogo {
    public static final String RING = """
            S...
            .##.
            ...G
            """;

    @TempDir
    protected Path folder;

    protected Gogo gogo;

    @BeforeEach
    protected void openSession() throws IOException {
        gogo = new Gogo(folder);
        gogo.write("ring.txt", RING);
    }

    @AfterEach
    protected void closeSession() {
        gogo.close();
    }

    /** Writes {@code robot.yaml} for a picture whose rows of greys are separated by slashes. */
    public void writeRobotMap(String greys, double resolution, String origin, double freeThreshold) throws IOException {
        String[] rows = greys.split("/");
        ByteArrayOutputStream picture = new ByteArrayOutputStream();
        picture.writeBytes(("P5\n" + rows[0].split(" ").length + " " + rows.length + "\n255\n")
                .getBytes(StandardCharsets.US_ASCII));
        for (String grey : greys.split("[ /]")) {
            picture.write(Integer.parseInt(grey));
        }
        Files.write(folder.resolve("robot.pgm"), picture.toByteArray());
        gogo.write(
                "robot.yaml",
                "image: robot.pgm\nresolution: " + resolution + "\norigin: [" + origin
                        + "]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: " + freeThreshold + "\n");
    }
}
