package dev.wayslice.engine.files;

import dev.wayslice.api.BadFileException;
import dev.wayslice.engine.plugins.StopException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Puts what the file system says into a sentence about the user's file. */
final class FileProblems {
    private FileProblems() {}

    /** Returns the report of a failure to have a file "read" or "written", unless cancelling was the cause. */
    static BadFileException of(Path file, String participle, IOException cause) {
        StopException.ifCancelled();
        if (cause instanceof BadFileException bad) {
            return bad;
        }
        String problem;
        if (cause instanceof NoSuchFileException) {
            problem = participle.equals("read")
                    ? "there is no such file; check its name and folder."
                    : "its folder does not exist; create it or choose another.";
        } else if (cause instanceof AccessDeniedException) {
            problem =
                    "it cannot be " + participle + ", as permission is denied; check its permissions and its folder's.";
        } else {
            String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
            problem = "it cannot be " + participle + " (" + reason + "); check the path and the disk.";
        }
        BadFileException bad = new BadFileException(file, problem);
        bad.initCause(cause);
        return bad;
    }
}
