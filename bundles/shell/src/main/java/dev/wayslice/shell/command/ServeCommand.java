package dev.wayslice.shell.command;

import dev.wayslice.api.RefusedException;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.options.Flag;
import dev.wayslice.options.JsonLine;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.ReadingOptions;
import dev.wayslice.options.Serving;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Summaries;
import dev.wayslice.shell.options.Syntax;
import dev.wayslice.shell.report.Exit;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.BiFunction;
import org.apache.felix.service.command.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The {@code serve} command. The launcher starts the server's bundles for it, so that no other command loads them. */
@Component(
        service = Function.class,
        property = {Command.SCOPE, Command.NAMED + "serve", Command.DESCRIBED + Summaries.SERVE})
public final class ServeCommand extends Command {
    private static final int USUAL_PORT = 8765;

    private final Pathfinder pathfinder;

    /** Takes an address and a {@link Serving}, and returns what stops the server, or null if one is running. */
    private final @Nullable BiFunction<InetSocketAddress, Object, @Nullable Runnable> launcher;

    /** Creates the command, which explains itself in a host that has no launcher. */
    @Activate
    public ServeCommand(
            @Reference Pathfinder pathfinder,
            @Reference(
                            target = "(wayslice.starts=web)",
                            cardinality = ReferenceCardinality.OPTIONAL,
                            policyOption = ReferencePolicyOption.GREEDY)
                    @Nullable
                    BiFunction<InetSocketAddress, Object, @Nullable Runnable> launcher) {
        super(Syntax.SERVE);
        this.pathfinder = pathfinder;
        this.launcher = launcher;
    }

    @Override
    Outcome run(Arguments arguments, Terminal terminal) throws IOException {
        if (launcher == null) {
            throw new RefusedException("This host has its own HTTP service; install dev.wayslice.web on it, which in"
                    + " Karaf is the feature wayslice-web, and open /wayslice/ there.");
        }
        InetSocketAddress address = freeAddress(arguments);
        boolean local = address.getAddress().isLoopbackAddress();
        Serving serving =
                new Serving(local ? "" : newToken(), local ? List.of() : names(address), start(arguments, terminal));
        terminal.busy("starting the server");
        Runnable stop;
        try {
            stop = launcher.apply(address, serving);
        } catch (UncheckedIOException failed) {
            throw new RefusedException(failed.getMessage() + ".");
        }
        if (stop == null) {
            throw new RefusedException("A server is already running in this shell; stop it first.");
        }
        try {
            String url = "http://" + hostOf(address.getAddress()) + ":" + address.getPort() + "/"
                    + (local ? "" : "?token=" + serving.token());
            terminal.print(arguments.has(Flag.JSON) ? new JsonLine().put("url", url) : url);
            // It takes the progress bar away.
            terminal.close();
            if (!local) {
                terminal.warn(List.of("other machines can reach this server, and its traffic is not encrypted;"
                        + " every request needs the token " + serving.token()));
            }
            terminal.tell("Open this address in a browser. Ctrl-C stops the server.");
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            // This is how it is meant to end.
        } finally {
            stop.run();
        }
        return Outcome.of(Exit.DONE);
    }

    private Serving.@Nullable Start start(Arguments arguments, Terminal terminal) throws IOException {
        if (arguments.operands().isEmpty()) {
            ReadingOptions.refuse(arguments, "no MAP is given; give one, or drop it");
            return null;
        }
        LoadedMap map = MapOperand.open(arguments, pathfinder, terminal);
        String name = arguments.operands().get(0);
        return arguments.loadedMap() != null
                ? new Serving.Start(map, "", null, arguments)
                : new Serving.Start(map, name, arguments.file(name), arguments);
    }

    /** Tries the address out, as Jetty would only log a failure, and so also learns which port 0 stands for. */
    private static InetSocketAddress freeAddress(Arguments arguments) {
        int port = arguments.has(Flag.PORT) ? (int) arguments.one(Flag.PORT).whole(0, 65_535) : USUAL_PORT;
        String host = arguments.has(Flag.BIND) ? arguments.one(Flag.BIND).text() : "127.0.0.1";
        InetSocketAddress address = new InetSocketAddress(host, port);
        if (address.isUnresolved() || !canBind(new InetSocketAddress(address.getAddress(), 0))) {
            throw new RefusedException("'" + host + "' is no address of this machine; give --bind one that is.");
        }
        try (ServerSocket trial = new ServerSocket()) {
            trial.bind(address);
            return new InetSocketAddress(address.getAddress(), trial.getLocalPort());
        } catch (IOException taken) {
            String cause = port < 1024 ? " is in use or reserved" : " is in use";
            throw new RefusedException("Port " + port + cause + "; give another with --port, or 0 for a free one.");
        }
    }

    private static boolean canBind(InetSocketAddress address) {
        try (ServerSocket trial = new ServerSocket()) {
            trial.bind(address);
            return true;
        } catch (IOException foreign) {
            return false;
        }
    }

    private static String newToken() {
        byte[] token = new byte[16];
        new SecureRandom().nextBytes(token);
        return HexFormat.of().formatHex(token);
    }

    /** Returns what other machines may call this one, besides its addresses. */
    private static List<String> names(InetSocketAddress address) {
        try {
            return List.of(address.getHostString(), InetAddress.getLocalHost().getHostName());
        } catch (UnknownHostException nameless) {
            return List.of(address.getHostString());
        }
    }

    private static String hostOf(InetAddress address) {
        if (address.isAnyLocalAddress()) {
            return "127.0.0.1";
        }
        return address instanceof Inet6Address ? "[" + address.getHostAddress() + "]" : address.getHostAddress();
    }
}
