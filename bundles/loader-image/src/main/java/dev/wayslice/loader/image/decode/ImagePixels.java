package dev.wayslice.loader.image.decode;

import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;

/** A picture that ImageIO has decoded, seen turned by its EXIF orientation. */
final class ImagePixels implements StoredPixels {
    private final BufferedImage image;
    private final ColorModel model;
    private final boolean transposed;
    private final boolean rowsReversed;
    private final boolean columnsReversed;
    private final int[] samples;

    /** The sample that stands for white. Floats, which run from 0 to 1, and 32-bit samples are cut to 16 bits. */
    private final int most;

    ImagePixels(BufferedImage image, int orientation) {
        this.image = image;
        model = image.getColorModel();
        transposed = orientation >= 5;
        rowsReversed = orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
        columnsReversed = orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
        most = (1 << Math.min(16, model.getComponentSize(0))) - 1;
        samples = new int[hasPlainSamples() ? width() * image.getRaster().getNumBands() : 0];
    }

    /** Samples are read directly where they can be: getRGB is slow, and takes a grey for linear and lightens it. */
    private boolean hasPlainSamples() {
        int space = model.getColorSpace().getType();
        return model instanceof ComponentColorModel
                && model.getTransferType() != DataBuffer.TYPE_SHORT
                && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_CMYK);
    }

    @Override
    public int width() {
        return transposed ? image.getHeight() : image.getWidth();
    }

    @Override
    public int height() {
        return transposed ? image.getWidth() : image.getHeight();
    }

    @Override
    public void copyRow(int y, int[] argb) {
        Rectangle line = storedLine(y);
        if (samples.length == 0) {
            image.getRGB(line.x, line.y, line.width, line.height, argb, 0, line.width);
        } else if (image.getType() == BufferedImage.TYPE_3BYTE_BGR
                && image.getRaster().getDataBuffer() instanceof DataBufferByte buffer) {
            packBgr(buffer.getData(), 3 * (line.y * image.getWidth() + line.x), argb);
        } else {
            readSamples(line);
            pack(argb);
        }
        mirror(argb);
    }

    @Override
    public void copyGreys(int y, int[] greys) {
        int colours = model.getNumColorComponents();
        if (samples.length == 0 || most <= 255 || colours == 4) {
            copyRow(y, greys);
            StoredPixels.toGreys(greys);
            return;
        }
        readSamples(storedLine(y));
        int step = colours == 1 ? 0 : 1;
        for (int x = 0, at = 0; at < samples.length; x++, at += samples.length / width()) {
            int alpha = model.hasAlpha() ? samples[at + colours] : most;
            greys[x] = StoredPixels.grey(samples[at], samples[at + step], samples[at + 2 * step], alpha);
        }
        mirror(greys);
    }

    private Rectangle storedLine(int y) {
        int line = rowsReversed ? height() - 1 - y : y;
        return transposed ? new Rectangle(line, 0, 1, width()) : new Rectangle(0, line, width(), 1);
    }

    private void mirror(int[] row) {
        for (int x = 0, mirror = width() - 1; columnsReversed && x < mirror; x++, mirror--) {
            int kept = row[x];
            row[x] = row[mirror];
            row[mirror] = kept;
        }
    }

    private void readSamples(Rectangle line) {
        int type = model.getTransferType();
        if (type == DataBuffer.TYPE_FLOAT || type == DataBuffer.TYPE_DOUBLE) {
            float[] shares = new float[samples.length];
            image.getRaster().getPixels(line.x, line.y, line.width, line.height, shares);
            for (int i = 0; i < samples.length; i++) {
                samples[i] = Math.round(Math.max(0, Math.min(1, shares[i])) * most);
            }
            return;
        }
        image.getRaster().getPixels(line.x, line.y, line.width, line.height, samples);
        int spareBits = model.getComponentSize(0) - 16;
        for (int i = 0; spareBits > 0 && i < samples.length; i++) {
            samples[i] >>>= spareBits;
        }
    }

    /** A photo's bytes are read in place, which saves copying each sample twice. */
    private void packBgr(byte[] bytes, int start, int[] argb) {
        int step = transposed ? 3 * image.getWidth() : 3;
        for (int x = 0, at = start, width = width(); x < width; x++, at += step) {
            argb[x] = 0xFF00_0000 | ((bytes[at + 2] & 255) << 16) | ((bytes[at + 1] & 255) << 8) | (bytes[at] & 255);
        }
    }

    private void pack(int[] argb) {
        for (int i = 0; most != 255 && i < samples.length; i++) {
            samples[i] = Math.min(255, (samples[i] * 255 + most / 2) / most);
        }
        int bands = samples.length / width();
        int colours = model.getNumColorComponents();
        int step = colours == 1 ? 0 : 1;
        boolean hasAlpha = model.hasAlpha();
        for (int x = 0, at = 0; at < samples.length; x++, at += bands) {
            int red = samples[at];
            int green = samples[at + step];
            int blue = samples[at + 2 * step];
            if (colours == 4) {
                int light = 255 - samples[at + 3];
                red = (255 - red) * light / 255;
                green = (255 - green) * light / 255;
                blue = (255 - blue) * light / 255;
            }
            int alpha = hasAlpha ? samples[at + colours] : 255;
            if (alpha > 0 && alpha < 255 && model.isAlphaPremultiplied()) {
                red = Math.min(255, (255 * red + alpha / 2) / alpha);
                green = Math.min(255, (255 * green + alpha / 2) / alpha);
                blue = Math.min(255, (255 * blue + alpha / 2) / alpha);
            }
            argb[x] = (alpha << 24) | (red << 16) | (green << 8) | blue;
        }
    }
}
