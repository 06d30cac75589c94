package dev.wayslice.loader.image.decode;

import java.io.IOException;
import javax.imageio.stream.ImageInputStreamImpl;

/** A WebP's bytes. Its reader takes what lies past their end for zeros, for as long as the header asks; this stops it. */
final class WebpInput extends ImageInputStreamImpl {
    /** The reader looks two words ahead, so it meets the end of a whole file a few times too. */
    private static final int MOST_READS_PAST_END = 16;

    private final byte[] encoded;
    private int readsPastEnd;

    WebpInput(byte[] encoded) {
        this.encoded = encoded;
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? encoded[(int) streamPos++] & 255 : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!hasMore()) {
            return -1;
        }
        int count = (int) Math.min(length, encoded.length - streamPos);
        System.arraycopy(encoded, (int) streamPos, into, offset, count);
        streamPos += count;
        return count;
    }

    private boolean hasMore() throws IOException {
        bitOffset = 0;
        if (streamPos >= encoded.length && ++readsPastEnd > MOST_READS_PAST_END) {
            throw new IOException("the pixels end before the picture does");
        }
        return streamPos < encoded.length;
    }

    @Override
    public long length() {
        return encoded.length;
    }
}
