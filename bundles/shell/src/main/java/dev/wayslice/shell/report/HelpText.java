package dev.wayslice.shell.report;

import dev.wayslice.options.Flag;
import dev.wayslice.shell.options.Syntax;

/** The text of {@code --help}. */
public final class HelpText {
    private HelpText() {}

    /** Returns a command's usage, options and example. */
    public static String of(Syntax syntax) {
        Table options = new Table();
        for (Flag flag : syntax.flags()) {
            options.add("", Syntax.DASHES.of(flag, flag.valueForm()), flag.help());
        }
        String points = syntax.flags().contains(Flag.FROM)
                ? "\nA point is X,Y: column, then row, from 0,0 at the top left."
                : "";
        return "Usage: " + syntax.usage() + " [OPTIONS]\n\n" + syntax.description() + points + "\n\nOptions:\n"
                + options + "\n\nExample:\n  " + syntax.example();
    }
}
