package dev.wayslice.launcher.console;

import dev.wayslice.launcher.BundleFolder;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Dictionary;
import java.util.List;
import org.apache.felix.gogo.runtime.CommandProcessorImpl;
import org.apache.felix.service.command.CommandProcessor;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;

/** Starts as much of the application as a run needs. Everything is up before the first command is read. */
final class Application {
    private static final String FILE_INSTALL = "org.apache.felix.fileinstall";

    /** Its activator would take over the terminal, so it is only resolved; see {@link StandardCommands}. */
    private static final String GOGO_JLINE = "org.apache.felix.gogo.jline";

    private final BundleContext context;
    private final Bundle framework;
    private final PluginFolder plugins;

    // Taken before Gogo starts. Its stand-ins for them lead back to the session, which would then write to itself.
    private final InputStream in = System.in;
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;

    private boolean complete;

    Application(BundleContext context) {
        this.context = context;
        this.framework = context.getBundle(Constants.SYSTEM_BUNDLE_ID);
        this.plugins = new PluginFolder(context, new File(context.getProperty("wayslice.plugins")));
    }

    /** Starts what the wayslice commands need. Plug-ins get the rest too, as they may use any of it. */
    void startForCommand() throws IOException, BundleException {
        if (plugins.jars().isEmpty()) {
            start(List.of(context.getBundles()));
        } else {
            startCompletely();
        }
    }

    /** Starts everything but the watch on the plug-in folder. */
    void startCompletely() throws IOException, BundleException {
        if (complete) {
            return;
        }
        complete = true;
        start(new BundleFolder(new File(context.getProperty("wayslice.home"), "bundles/console")).install(context));
        ErrorLog.listen(context);
        start(List.of(context.getBundles()));
        StandardCommands.register(context, processor());
        plugins.installAll();
    }

    /** Starts everything. */
    void startForShell() throws IOException, BundleException {
        startCompletely();
        PluginWatch.register(context, plugins);
        WebBundles.register(context);
        for (Bundle bundle : context.getBundles()) {
            if (FILE_INSTALL.equals(bundle.getSymbolicName())) {
                bundle.start();
            }
        }
    }

    private void start(List<Bundle> bundles) throws BundleException {
        // One pass of the resolver is quicker than one for each bundle.
        framework.adapt(FrameworkWiring.class).resolveBundles(bundles);
        for (Bundle bundle : bundles) {
            String name = bundle.getSymbolicName();
            boolean wanted = complete ? !FILE_INSTALL.equals(name) && !GOGO_JLINE.equals(name) : !isLibrary(bundle);
            if (wanted && bundle.getState() != Bundle.ACTIVE) {
                bundle.start();
            }
        }
    }

    /** Starting a bundle that has no code to run changes only what {@code lb} shows. */
    private static boolean isLibrary(Bundle bundle) {
        Dictionary<String, String> headers = bundle.getHeaders("");
        return bundle.getState() == Bundle.RESOLVED
                && headers.get(Constants.BUNDLE_ACTIVATOR) == null
                && headers.get("Service-Component") == null;
    }

    /** Opens a Gogo session that has the launcher's own commands too. */
    Session openSession(InputStream input) {
        Session session = new Session(processor(), input, out, err);
        processor().addCommand(Session.LAUNCHER_SCOPE, new Help(context), "help");
        processor().addCommand(Session.LAUNCHER_SCOPE, new Exit(session), "exit");
        processor().addCommand(Session.LAUNCHER_SCOPE, new Exit(session), "quit");
        return session;
    }

    /** False once {@code stop 0} has been run. */
    boolean isRunning() {
        return framework.getState() == Bundle.ACTIVE;
    }

    InputStream standardInput() {
        return in;
    }

    BundleContext context() {
        return context;
    }

    private CommandProcessorImpl processor() {
        return (CommandProcessorImpl) context.getService(context.getServiceReference(CommandProcessor.class));
    }
}
