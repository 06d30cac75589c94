package dev.wayslice.loader.text.characters;

import dev.wayslice.api.BadFileException;

/** Turns each line of a maze of _ and | into two rows: its cells, and the walls below them. */
final class UnderscoreRows implements RowSink {
    private final RowSink plain;
    private final int firstBar;
    private final int barPitch;
    private String above = "";
    private int aboveLine;

    UnderscoreRows(RowSink plain, int firstBar, int barPitch) {
        this.plain = plain;
        this.firstBar = firstBar;
        this.barPitch = barPitch;
    }

    @Override
    public void add(String row, int line) throws BadFileException {
        if (aboveLine > 0) {
            plain.add(wallsBelow(row), aboveLine);
            plain.add(row.replaceAll("[_.,]", " ").replace('|', '#'), line);
        }
        if (aboveLine > 0 || !row.isBlank()) {
            // A mark in the top line has no row of its own, and stands in the wall's.
            above = aboveLine == 0 ? row : row.replaceAll("[^_.,|]", " ");
            aboveLine = line;
        }
    }

    @Override
    public void end() throws BadFileException {
        plain.add(wallsBelow(""), aboveLine);
        plain.end();
    }

    private String wallsBelow(String next) {
        StringBuilder walls = new StringBuilder();
        for (int x = 0; x < Math.max(above.length(), next.stripTrailing().length()); x++) {
            boolean post = barPitch > 1
                    && (x - firstBar) % barPitch == 0
                    && (at(above, x - 1) == '_' || at(above, x + 1) == '_');
            boolean wall = "_.,|".indexOf(at(above, x)) >= 0 || at(next, x) == '|' || post;
            walls.append(wall ? '#' : at(above, x));
        }
        return walls.toString();
    }

    private static char at(String row, int x) {
        return x >= 0 && x < row.length() ? row.charAt(x) : ' ';
    }
}
