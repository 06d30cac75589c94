package dev.wayslice.loader.image.decode;

import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadWarningListener;

/** Aborts an ImageIO reader whose thread is interrupted, and records the damage that readers only warn about. */
final class ReadMonitor extends ProgressListenerBase implements IIOReadWarningListener {
    private static final List<String> DAMAGE = List.of("truncated", "premature", "corrupt", "eof", "missing eoi");

    private boolean sawDamage;
    private int reports;

    @Override
    public void imageProgress(ImageReader reader, float percent) {
        reports++;
        if (Thread.currentThread().isInterrupted()) {
            reader.abort();
        }
    }

    @Override
    public void warningOccurred(ImageReader reader, String warning) {
        sawDamage |= DAMAGE.stream().anyMatch(warning.toLowerCase(Locale.ROOT)::contains);
    }

    boolean sawDamage() {
        return sawDamage;
    }

    /** Returns how often the reader has reported progress. */
    int reports() {
        return reports;
    }
}
