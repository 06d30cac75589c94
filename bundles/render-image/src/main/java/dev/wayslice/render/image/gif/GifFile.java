package dev.wayslice.render.image.gif;

import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.RefusedException;
import dev.wayslice.drawing.DrawingInterrupts;
import dev.wayslice.render.image.paint.Canvas;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes canvases as the frames of a looping GIF. Each frame holds only the pixels that differ from the last. */
final class GifFile implements Closeable {
    private static final long MAX_PIXELS = 20_000_000;
    private static final int MAX_SIDE = 65_535;

    private final int width;
    private final int height;
    private final GifPalette palette;
    private final byte[] shown;
    private final byte[] changes;
    private final ImageOutputStream stream;
    private final ImageWriter writer;
    private boolean started;

    /** Starts a file whose frames have the size of a canvas, and much the same colours. */
    GifFile(Canvas map, OutputStream out) throws IOException {
        width = map.width();
        height = map.height();
        checkSize(width, height);
        palette = new GifPalette(map);
        shown = new byte[width * height];
        changes = new byte[width * height];
        stream = new MemoryCacheImageOutputStream(out);
        writer = ImageIO.getImageWritersByFormatName("gif").next();
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    static void checkSize(long width, long height) {
        if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
            throw new RefusedException(Message.of(
                    "A GIF of " + width + " x " + height + " is over the limit of " + MAX_PIXELS + " pixels and "
                            + MAX_SIDE + " a side; drop any ",
                    Option.SCALE,
                    ", or write a png."));
        }
    }

    static void writeStill(Canvas canvas, OutputStream out) throws IOException {
        try (GifFile file = new GifFile(canvas, out)) {
            file.add(canvas, 0);
            file.finish();
        }
    }

    void add(Canvas frame, int centiseconds) throws IOException {
        Rectangle area = findChanges(frame);
        BufferedImage image =
                new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, palette.model());
        for (int y = 0; y < area.height; y++) {
            int first = (area.y + y) * width + area.x;
            image.getRaster()
                    .setDataElements(0, y, area.width, 1, Arrays.copyOfRange(changes, first, first + area.width));
        }
        writer.writeToSequence(new IIOImage(image, null, describe(image, area, centiseconds)), null);
        started = true;
    }

    /** Notes the pixels that a frame changes and returns their bounds, which hold a pixel even if none does. */
    private Rectangle findChanges(Canvas frame) {
        Rectangle area = new Rectangle(0, 0, -1, -1);
        int[] colours = new int[width];
        for (int y = 0; y < height; y++) {
            DrawingInterrupts.check();
            frame.copyRow(y, colours);
            int left = width;
            int right = -1;
            for (int x = 0, at = y * width; x < width; x++, at++) {
                byte index = palette.indexOf(colours[x]);
                changes[at] = GifPalette.UNCHANGED;
                if (index != shown[at]) {
                    changes[at] = index;
                    shown[at] = index;
                    left = Math.min(left, x);
                    right = x;
                }
            }
            if (right >= 0) {
                area.add(new Rectangle(left, y, right - left + 1, 1));
            }
        }
        return area.isEmpty() ? new Rectangle(1, 1) : area;
    }

    private IIOMetadata describe(BufferedImage image, Rectangle area, int centiseconds) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", Integer.toString(area.x));
        place.setAttribute("imageTopPosition", Integer.toString(area.y));
        place.setAttribute("imageWidth", Integer.toString(area.width));
        place.setAttribute("imageHeight", Integer.toString(area.height));
        place.setAttribute("interlaceFlag", "FALSE");
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", Integer.toString(GifPalette.UNCHANGED));
        control.setAttribute("delayTime", Integer.toString(centiseconds));
        if (!started && centiseconds > 0) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            // Sub-block 1 is the number of loops, where 0 is for ever.
            loop.setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }

    void finish() throws IOException {
        writer.endWriteSequence();
    }

    /** Hands over what has been written and leaves the caller's stream open. */
    @Override
    public void close() throws IOException {
        writer.dispose();
        stream.close();
    }
}
