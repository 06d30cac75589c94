package dev.wayslice.loader.image.decode;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.util.List;

/** Reads the EXIF orientation, from 1 to 8. Like a picture viewer, it takes damaged EXIF for none. */
final class Orientation {
    static final int UPRIGHT = 1;

    private Orientation() {}

    /** Returns the orientation of a JPEG or a TIFF. */
    static int of(PictureFormat format, byte[] encoded) {
        if (format != PictureFormat.JPEG) {
            return format == PictureFormat.TIFF ? inTags(encoded, 0) : UPRIGHT;
        }
        try {
            List<JPEGSegment> exif =
                    JPEGSegmentUtil.readSegments(new ByteArrayImageInputStream(encoded), JPEG.APP1, "Exif");
            // A byte of padding comes first.
            return exif.isEmpty() ? UPRIGHT : inTags(exif.get(0).data().readAllBytes(), 1);
        } catch (IOException | RuntimeException damaged) {
            return UPRIGHT;
        }
    }

    /** Returns the orientation in the first directory of some TIFF tags. A later one describes a thumbnail. */
    static int inTags(byte[] tags, int start) {
        try {
            Directory all = new TIFFReader().read(new ByteArrayImageInputStream(tags, start, tags.length - start));
            Directory first = all instanceof CompoundDirectory several ? several.getDirectory(0) : all;
            Entry entry = first.getEntryById(TIFF.TAG_ORIENTATION);
            int value = entry != null && entry.getValue() instanceof Number number ? number.intValue() : UPRIGHT;
            return value >= 1 && value <= 8 ? value : UPRIGHT;
        } catch (IOException | RuntimeException damaged) {
            return UPRIGHT;
        }
    }
}
