package dev.wayslice.options;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberTextTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "5, 5",
        "30.799999999999997, 30.8",
        "24969.14853, 24969.14853",
        "-1.05, -1.05",
        "0.9999999, 1",
        "0.0002, 0.0002",
        "2.5e-9, 2.5E-9",
        "1e300, 1E+300"
    })
    void aNumberIsWrittenWithoutNoise(double number, String text) {
        assertThat(NumberText.brief(number)).isEqualTo(text);
    }
}
