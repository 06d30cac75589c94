package dev.wayslice.loader.image.decode;

import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadWarningListener;
import org.jspecify.annotations.Nullable;

/** Aborts an ImageIO reader whose thread is interrupted, and records the damage that readers only warn about. */
final class ReadMonitor extends ProgressListenerBase implements IIOReadWarningListener {
    private static final List<String> DAMAGE = List.of("truncated", "premature", "corrupt", "eof", "missing eoi");

    /** Cameras and scanners pad a JPEG between its parts. Spare bytes before a restart marker are lost pixels. */
    private static final Pattern PADDING = Pattern.compile("extraneous bytes before marker 0x(?!d[0-7])");

    private @Nullable String unsupported;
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
        String words = warning.toLowerCase(Locale.ROOT);
        sawDamage |= DAMAGE.stream().anyMatch(words::contains)
                && !PADDING.matcher(words).find();
        if (words.contains("not implemented")) {
            unsupported = warning;
        }
    }

    /** Returns the reader's warning that it left out a part which it cannot decode, if it gave one. */
    @Nullable
    String unsupported() {
        return unsupported;
    }

    boolean sawDamage() {
        return sawDamage;
    }

    /** Returns how often the reader has reported progress. */
    int reports() {
        return reports;
    }
}
