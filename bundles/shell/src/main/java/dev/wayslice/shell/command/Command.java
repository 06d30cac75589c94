package dev.wayslice.shell.command;

import dev.wayslice.options.Flag;
import dev.wayslice.shell.gogo.GogoSession;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.report.Exit;
import dev.wayslice.shell.report.Failure;
import dev.wayslice.shell.report.HelpText;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.util.List;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;

/**
 * What every command does around its own work: parse the words, answer {@code --help}, turn a failure into a sentence,
 * and leave the exit code in the session. It is a {@link Function} because Gogo passes those the words as typed.
 */
abstract class Command implements Function {
    /** The session variable that holds the last command's exit code. */
    static final String STATUS = "wayslice.status";

    // The starts of each command's service properties.
    static final String SCOPE = "osgi.command.scope=wayslice";
    static final String NAMED = "osgi.command.function=";
    static final String DESCRIBED = "wayslice.summary=";

    private final Syntax syntax;

    Command(Syntax syntax) {
        this.syntax = syntax;
    }

    /** Does the command's work. A user's error is thrown as a refusal or a bad file. */
    abstract Outcome run(Arguments arguments, Terminal terminal) throws IOException;

    @Override
    public final @Nullable Object execute(CommandSession session, List<Object> words) {
        GogoSession gogo = new GogoSession(session);
        Outcome outcome;
        try (Terminal terminal = gogo.openTerminal(syntax.toString())) {
            outcome = attempt(words, gogo, terminal);
        }
        session.put(STATUS, outcome.exit().code());
        return outcome.map() != null ? outcome.map() : gogo.finishWithoutMap(outcome.exit());
    }

    private Outcome attempt(List<Object> words, GogoSession gogo, Terminal terminal) {
        try {
            Outcome outcome;
            if (words.contains("--help") || words.contains("-h")) {
                terminal.print(HelpText.of(syntax));
                outcome = Outcome.of(Exit.DONE);
            } else {
                Arguments arguments = Arguments.parse(syntax, words, gogo.folder(), gogo);
                outcome = run(arguments, terminal);
                if (outcome.map() != null && !gogo.keepsMaps() && syntax != Syntax.LOAD && !arguments.has(Flag.OUT)) {
                    terminal.note(List.of("the map was not saved; add --out FILE to keep it"));
                }
            }
            // The work is complete and its files are saved, so an interrupt has come too late to cancel it.
            Thread.interrupted();
            return outcome;
        } catch (IOException | RuntimeException | Error thrown) {
            Failure failure = Failure.of(thrown, terminal.wording());
            terminal.tell(failure.sentence());
            return Outcome.of(failure.exit());
        }
    }
}
