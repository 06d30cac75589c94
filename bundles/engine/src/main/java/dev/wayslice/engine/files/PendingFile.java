package dev.wayslice.engine.files;

import dev.wayslice.api.BadFileException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;

/** A file that is written under a temporary name and then renamed, so that a failure leaves the old one as it was. */
final class PendingFile {
    private static final int MOST_LINKS = 40;

    private final Path named;
    private final Path target;
    private final Path part;
    private final Path backup;
    private boolean backedUp;
    private boolean committed;

    PendingFile(Path file) throws BadFileException {
        named = file;
        try {
            boolean exists = Files.exists(file);
            if (exists && !Files.isRegularFile(file)) {
                throw new BadFileException(file, "this is a folder or device; give the name of a file to write.");
            }
            if (exists && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            target = followLinks(file);
        } catch (IOException e) {
            throw FileProblems.of(file, "written", e);
        }
        // Files.createTempFile would start a SecureRandom, which a one-shot run notices, and make the file private.
        String name = ".wayslice-" + Long.toHexString(System.nanoTime()) + hashCode();
        part = target.resolveSibling(name + ".part");
        backup = target.resolveSibling(name + ".old");
    }

    /** Unlike {@link Path#toRealPath}, also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(path); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return path;
    }

    OutputStream open() throws IOException {
        Files.deleteIfExists(part);
        return new BufferedOutputStream(Files.newOutputStream(part, StandardOpenOption.CREATE_NEW), 1 << 16);
    }

    /** Renames all the files into place or, if one fails, puts back what the others replaced. */
    static void commitAll(List<PendingFile> files) throws IOException {
        for (int index = 0; index < files.size(); index++) {
            PendingFile file = files.get(index);
            try {
                // Nothing can fail after the last file, so that one is replaced in a single step.
                file.commit(index < files.size() - 1);
            } catch (IOException e) {
                rollBack(files.subList(0, index + 1), e);
                throw FileProblems.of(file.named, "written", e);
            }
        }
        for (PendingFile file : files) {
            if (file.backedUp) {
                Files.deleteIfExists(file.backup);
            }
        }
    }

    private void commit(boolean keepBackup) throws IOException {
        if (Files.isRegularFile(target)) {
            copyOwnerAndPermissions();
            if (keepBackup) {
                Files.move(target, backup, StandardCopyOption.ATOMIC_MOVE);
                backedUp = true;
            }
        }
        Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        committed = true;
    }

    private void copyOwnerAndPermissions() throws IOException {
        PosixFileAttributeView fresh = Files.getFileAttributeView(part, PosixFileAttributeView.class);
        if (fresh == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
        fresh.setPermissions(old.permissions());
        try {
            fresh.setGroup(old.group());
            fresh.setOwner(old.owner());
        } catch (FileSystemException notPermitted) {
            // Only the superuser may give a file away. Anyone else who may write it becomes its owner.
        }
    }

    /** Goes backwards, as two names may lead to one file. */
    private static void rollBack(List<PendingFile> files, IOException cause) throws BadFileException {
        BadFileException failure = null;
        for (int index = files.size() - 1; index >= 0; index--) {
            PendingFile file = files.get(index);
            try {
                if (file.backedUp) {
                    Files.move(file.backup, file.target, StandardCopyOption.ATOMIC_MOVE);
                } else if (file.committed) {
                    Files.deleteIfExists(file.target);
                }
            } catch (IOException e) {
                String remedy = file.backedUp ? "what it held is now in " + file.backup + "." : "delete it.";
                failure = new BadFileException(file.named, "saving failed and could not be undone; " + remedy);
                failure.initCause(cause).addSuppressed(e);
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    void discard() throws IOException {
        if (Files.exists(part)) {
            Files.delete(part);
        }
    }
}
