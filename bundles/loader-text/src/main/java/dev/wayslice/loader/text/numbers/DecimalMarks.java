package dev.wayslice.loader.text.numbers;

import dev.wayslice.api.BadFileException;
import dev.wayslice.text.Numbers;
import dev.wayslice.text.Separator;
import dev.wayslice.text.TextLines;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Watches for a value such as 1,234 that may be a thousand or just over one. A comma is assumed to be the decimal
 * mark between semicolons, and a point elsewhere. The other mark needs evidence: a value such as 0,5, or a place in every
 * value.
 */
final class DecimalMarks {
    private final char foreign;
    private boolean proven;
    private boolean everywhere = true;
    private @Nullable BadFileException doubt;

    DecimalMarks(Separator separator) {
        foreign = separator == Separator.SEMICOLON ? '.' : ',';
    }

    void see(String field, Path file, int line, int column) {
        int at = field.indexOf(foreign);
        if (at < 0) {
            everywhere = false;
            return;
        }
        int first = Numbers.isDigit(field.charAt(0)) ? 0 : 1;
        boolean grouped = at > first && at <= first + 3 && field.length() == at + 4 && field.charAt(first) != '0';
        proven |= !grouped;
        if (grouped && doubt == null) {
            doubt = new BadFileException(
                    file,
                    line,
                    column,
                    TextLines.quote(field) + " is ambiguous, as its mark may set off thousands or decimals; save the"
                            + " numbers with no thousands separator, and with commas between them and decimal points.");
        }
    }

    void check() throws BadFileException {
        if (doubt != null && !proven && !everywhere) {
            throw doubt;
        }
    }
}
