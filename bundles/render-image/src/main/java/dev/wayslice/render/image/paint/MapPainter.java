package dev.wayslice.render.image.paint;

import dev.wayslice.api.Grid;
import dev.wayslice.api.SourcePicture;
import dev.wayslice.api.picture.PictureDecoder;
import dev.wayslice.api.picture.Pixels;
import dev.wayslice.drawing.DrawingColours;
import dev.wayslice.drawing.DrawingLayout;
import dev.wayslice.drawing.WallShape;
import java.io.IOException;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Paints the map that the rest is drawn on: its original picture if it has one, or else its walls and terrain. */
public final class MapPainter {
    private final @Nullable PictureDecoder decoder;

    MapPainter(@Nullable PictureDecoder decoder) {
        this.decoder = decoder;
    }

    /** Returns the decoder on the plain class path, if there is one. */
    public static @Nullable PictureDecoder decoderOnClassPath() {
        return ServiceLoader.load(PictureDecoder.class, MapPainter.class.getClassLoader())
                .findFirst()
                .orElse(null);
    }

    /** Paints the map and returns a warning if its original picture could not be used. */
    public List<String> paint(Canvas canvas, Grid grid, DrawingLayout layout) {
        SourcePicture picture = layout.picture().orElse(null);
        if (picture == null || picture.isBlackOnWhite()) {
            paintGround(canvas, grid, picture == null ? DrawingColours.FENCE : DrawingColours.FLOOR);
            return List.of();
        }
        try {
            canvas.setUnderlay(new PictureUnderlay(grid, decode(picture, grid)));
            return List.of();
        } catch (IOException failure) {
            paintGround(canvas, grid, DrawingColours.FENCE);
            return List.of("the walls were drawn in place of the original picture: " + failure.getMessage());
        }
    }

    private Pixels decode(SourcePicture picture, Grid grid) throws IOException {
        if (decoder == null) {
            throw new IOException("the picture loader, which decodes it, is not running");
        }
        Pixels pixels = decoder.decode(picture.encoded());
        if (pixels.width() != grid.width() || pixels.height() != grid.height()) {
            throw new IOException("its size is not the map's");
        }
        return pixels;
    }

    private static void paintGround(Canvas canvas, Grid grid, int fenceColour) {
        if (!grid.isUniform()) {
            canvas.setUnderlay(new TerrainUnderlay(grid));
        }
        paintWalls(canvas, grid, fenceColour);
    }

    static void paintWalls(Canvas canvas, Grid grid, int fenceColour) {
        canvas.paintCells(WallShape.of(grid), DrawingColours.WALL);
        if (grid.hasFence()) {
            canvas.paintCells(WallShape.fenceOf(grid), fenceColour);
        }
    }
}
