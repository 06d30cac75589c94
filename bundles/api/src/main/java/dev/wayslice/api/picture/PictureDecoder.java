package dev.wayslice.api.picture;

import java.io.IOException;
import org.osgi.annotation.versioning.ProviderType;

/** Decodes the picture formats that the picture loader reads. Safe to share between threads. */
@ProviderType
public interface PictureDecoder {
    /**
     * Decodes a file's bytes, turned as its EXIF says.
     *
     * @throws IOException if they are no picture, corrupt or over a limit; the message is a clause that names no file
     */
    Pixels decode(byte[] encoded) throws IOException;

    /**
     * Decodes a file's bytes with the rows in the order in which they are stored, whatever its EXIF says. A decoder that
     * turns pictures overrides this.
     *
     * @throws IOException as {@link #decode} does
     */
    default Pixels decodeAsStored(byte[] encoded) throws IOException {
        return decode(encoded);
    }
}
