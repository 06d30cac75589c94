package dev.wayslice.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextLinesTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", "\r\r\n"})
    void everyLineEndGivesTheSameLines(String end) {
        String longLine = "x".repeat((1 << 14) - 1);
        byte[] text = String.join(end, longLine, "", "", "b", "").getBytes(StandardCharsets.UTF_8);
        assertThat(TextLines.of(Path.of("a"), text)).containsExactly(longLine, "", "", "b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkNamesTheEncoding(String encoding) throws IOException {
        assertThat(TextLines.of(Path.of("a"), "\ufeff\u2588.\nb".getBytes(encoding)))
                .containsExactly("\u2588.", "b");
    }

    @Test
    void separatorsAreToldFromDecimalCommasAndPadding() {
        for (String line : List.of("1.5,2", "1.5, 2,", "1,5;2", "1,5\t2", " 1,5  2 ", "\"1,5\",\"2\"", "1.5,\t2")) {
            assertThat(Separator.of(line).split(line))
                    .as(line)
                    .map(Numbers::parse)
                    .containsExactly(1.5, 2.0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", ".", "1f", "2d", "0x1p3", "NaN", "1e", "1.2.3", "--1", "1 2"})
    void whatOnlyLooksLikeANumberIsNone(String field) {
        assertThat(Numbers.parse(field)).isNaN();
    }
}
