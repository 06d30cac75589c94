package dev.wayslice.render.gis;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.plugin.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Writes an array of 64-bit floats that numpy.load reads, with inf for a wall and for what is not reached. */
@Component(service = Renderer.class)
public final class NpyRenderer extends DataRenderer {
    /** The magic string, the version and the header's length. */
    private static final int PREFIX_BYTES = 10;

    /** Creates the renderer. */
    public NpyRenderer() {
        super(
                "npy",
                "a field, a matrix or a map's costs as a numpy array",
                "application/x-npy",
                Drawing.Subject.MAP,
                Drawing.Subject.FIELD,
                Drawing.Subject.MATRIX);
    }

    @Override
    public List<String> render(Drawing drawing, OutputStream out) throws IOException {
        CellValues values = new CellValues(drawing);
        String header = "{'descr': '<f8', 'fortran_order': False, 'shape': (" + values.height() + ", " + values.width()
                + "), }";
        // The values start at a multiple of 64 bytes, so that they can be mapped into memory.
        header += " ".repeat(63 - (PREFIX_BYTES + header.length()) % 64) + "\n";
        out.write(new byte[] {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, (byte) header.length(), 0});
        out.write(header.getBytes(StandardCharsets.US_ASCII));
        ByteBuffer bytes = ByteBuffer.allocate(8 * values.width()).order(ByteOrder.LITTLE_ENDIAN);
        for (int y = 0; y < values.height(); y++) {
            bytes.asDoubleBuffer().put(values.row(y));
            out.write(bytes.array());
        }
        List<String> warnings = CellValues.lostEnds(drawing, name());
        if (drawing.subject() == Drawing.Subject.MAP && drawing.grid().frame().isPresent()) {
            warnings.add("the world frame (resolution and origin) is lost in npy; tif and asc keep it");
        }
        return warnings;
    }
}
