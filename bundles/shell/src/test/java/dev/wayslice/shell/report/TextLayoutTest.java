package dev.wayslice.shell.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextLayoutTest {
    @Test
    void aTableLinesUpWordsAndNumbers() {
        assertThat(new Table(1).add("name", "n").add("a", "100")).hasToString("name    n\na     100");
    }

    @Test
    void theProgressBarFillsOrRuns() {
        assertThat(ProgressBar.frame("timing", 0.5, 2500)).isEqualTo("[============            ] 50% timing, 2 s");
        assertThat(ProgressBar.frame("saving", Double.NaN, 2200)).isEqualTo("[  ====                  ] saving, 2 s");
    }
}
