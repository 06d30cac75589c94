package dev.wayslice.loader.raster;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** Refuses, from its tags alone, a TIFF that the decoder would misread or that cannot hold what it claims. */
final class TiffChecks {
    private static final int UNCOMPRESSED = 1;
    private static final int FLOAT_PREDICTOR = 3;

    /** For each compression that is read, the most bytes that one of its bytes can unpack to. */
    private static final Map<Integer, Integer> GREATEST_RATIOS =
            Map.of(UNCOMPRESSED, 1, 5, 3413, 8, 1032, 32946, 1032, 32773, 64);

    /** JPEG and the fax codes, which pictures use. No ratio bounds them, so one is set. */
    private static final Set<Integer> PICTURE_COMPRESSIONS = Set.of(2, 3, 4, 7);

    private static final int PICTURE_RATIO = 10_000;

    private static final Map<Integer, String> OTHER_COMPRESSIONS =
            Map.of(34887, "LERC", 34925, "LZMA", 50000, "ZSTD", 50001, "WebP", 50002, "JPEG XL");

    /** A row of tiles, or a strip, is decoded into one array. */
    private static final double MOST_SAMPLES_AT_ONCE = 1e9;

    private final Path file;
    private final TiffTags tags;

    TiffChecks(Path file, TiffTags tags) {
        this.file = file;
        this.tags = tags;
    }

    void check(ByteOrder order) throws IOException {
        try {
            Grid.checkSize(tags.width(), tags.height());
        } catch (RefusedException refused) {
            throw new BadFileException(file, refused.explanation());
        }
        int format = tags.number(TIFF.TAG_SAMPLE_FORMAT, 1);
        if (format > 4) {
            throw unread("complex numbers", "-ot Float32");
        }
        if (!tags.isFloat() && (tags.bits() > 32 || Integer.bitCount(tags.bits()) != 1)) {
            throw unread(tags.bits() + "-bit integers", "-ot Float64");
        }
        if (order.equals(ByteOrder.BIG_ENDIAN) && tags.number(TIFF.TAG_PREDICTOR, 1) == FLOAT_PREDICTOR) {
            throw unread("the floating-point predictor in big-endian order", "-co ENDIANNESS=LITTLE");
        }
        int compression = tags.number(TIFF.TAG_COMPRESSION, UNCOMPRESSED);
        if (!GREATEST_RATIOS.containsKey(compression) && !PICTURE_COMPRESSIONS.contains(compression)) {
            String name = OTHER_COMPRESSIONS.getOrDefault(compression, "number " + compression);
            throw unread("the compression " + name, "-co COMPRESS=DEFLATE");
        }
        checkBlocks(GREATEST_RATIOS.getOrDefault(compression, PICTURE_RATIO));
    }

    private void checkBlocks(int greatestRatio) throws IOException {
        double[] offsets = tags.numbers(tags.isTiled() ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
        double[] lengths = tags.numbers(tags.isTiled() ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
        int planes = tags.number(TIFF.TAG_PLANAR_CONFIGURATION, 1) == 2 ? tags.bands() : 1;
        double down = Math.ceil((double) tags.height() / tags.blockHeight());
        double blocks = Math.ceil((double) tags.width() / tags.blockWidth()) * down * planes;
        if (!(blocks >= 1 && offsets.length == blocks && lengths.length == blocks)) {
            throw claimsMore();
        }
        double rowBytes = Math.ceil((double) tags.blockWidth() * tags.bands() / planes * tags.bits() / 8);
        double size = (double) Files.size(file);
        double total = 0;
        for (int i = 0; i < offsets.length; i++) {
            if (lengths[i] == 0) {
                throw unread("blocks that were left out, as in a sparse file", "-co SPARSE_OK=FALSE");
            }
            if (offsets[i] + lengths[i] > size) {
                throw TiffTags.corrupt(file, "its values run past the end of the file");
            }
            // The last strip is only as high as the rows that are left, while every tile is whole.
            double rowsLeft = tags.isTiled() ? tags.blockHeight() : tags.height() - i % down * tags.blockHeight();
            if (lengths[i] * greatestRatio < rowBytes * Math.min(tags.blockHeight(), rowsLeft)) {
                throw claimsMore();
            }
            total += lengths[i];
        }
        if (total > size) {
            throw claimsMore();
        }
        if ((double) Math.max(tags.width(), tags.blockWidth()) * tags.blockHeight() * tags.bands()
                > MOST_SAMPLES_AT_ONCE) {
            throw unread("blocks of over a billion values", "-co TILED=YES");
        }
    }

    private BadFileException claimsMore() {
        return TiffTags.corrupt(file, "it claims " + tags.width() + " x " + tags.height() + " cells and holds fewer");
    }

    private BadFileException unread(String what, String options) {
        return new BadFileException(
                file,
                "this TIFF has " + what + ", which Wayslice does not read; convert it with gdal_translate " + options
                        + " in.tif out.tif.");
    }
}
