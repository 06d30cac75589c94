package dev.wayslice.render.image;

import dev.wayslice.api.Drawing;
import dev.wayslice.render.image.png.PngRenderer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Reads what was drawn with ImageIO, which shares no code with the PNG writer. */
final class Pictures {
    private Pictures() {}

    static BufferedImage png(Drawing drawing) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new PngRenderer(null).render(drawing, out);
        return read(out.toByteArray());
    }

    static BufferedImage read(byte[] bytes) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(bytes));
    }

    static int colour(BufferedImage picture, int x, int y) {
        return picture.getRGB(x, y) & 0xFFFFFF;
    }

    /** Returns the colour in the middle of a cell that is some pixels wide. */
    static int cell(BufferedImage picture, int scale, int x, int y) {
        return colour(picture, x * scale + scale / 2, y * scale + scale / 2);
    }

    static int count(BufferedImage picture, int colour) {
        int count = 0;
        for (int pixel : picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth())) {
            count += (pixel & 0xFFFFFF) == colour ? 1 : 0;
        }
        return count;
    }
}
