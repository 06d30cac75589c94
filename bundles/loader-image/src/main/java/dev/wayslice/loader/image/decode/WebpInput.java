package dev.wayslice.loader.image.decode;

import java.io.IOException;
import javax.imageio.stream.ImageInputStreamImpl;

/** A WebP's bytes. Its reader takes what lies past their end for zeros, for as long as the header asks; this stops it. */
final class WebpInput extends ImageInputStreamImpl {
    /** The reader looks this many bytes ahead at most, so a whole file never takes it farther past the end. */
    private static final int LOOK_AHEAD = 16;

    private final byte[] encoded;

    WebpInput(byte[] encoded) {
        this.encoded = encoded;
    }

    @Override
    public int read() throws IOException {
        bitOffset = 0;
        if (streamPos >= (long) encoded.length + LOOK_AHEAD) {
            throw new IOException("the pixels end before the picture does");
        }
        long at = streamPos++;
        return at < encoded.length ? encoded[(int) at] & 255 : 0;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        for (int at = offset; at < offset + length; at++) {
            into[at] = (byte) read();
        }
        return length;
    }

    @Override
    public long length() {
        return encoded.length;
    }
}
