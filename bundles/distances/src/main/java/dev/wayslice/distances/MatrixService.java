package dev.wayslice.distances;

import dev.wayslice.api.Matrix;
import dev.wayslice.api.Point;
import dev.wayslice.api.Progress;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.matrix.MatrixPlanner;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.distances.sweep.Graph;
import dev.wayslice.distances.sweep.Sweep;
import dev.wayslice.grid.prepared.SharingWorkload;
import dev.wayslice.grid.prepared.StoreAccess;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Works out matrices by a field for each row, or for each column if they are fewer. */
@Component(service = MatrixPlanner.class)
public final class MatrixService implements MatrixPlanner {
    private final Pathfinder pathfinder;

    /** For the plain class path. */
    public MatrixService() {
        this(Pathfinder.create());
    }

    @Activate
    public MatrixService(@Reference Pathfinder pathfinder) {
        this.pathfinder = pathfinder;
    }

    @Override
    public Matrix matrix(Query template, List<Point> points, List<Point> targets, Progress progress) {
        template.checkOptions(Ends.ACCEPTED, "A matrix");
        if ((long) points.size() * targets.size() > MAX_COSTS) {
            throw new RefusedException("A matrix of " + points.size() + " x " + targets.size()
                    + " is over the limit of " + MAX_COSTS + " costs; ask for it in parts.");
        }
        return ((StoreAccess) pathfinder)
                .withWorkload(template, workload -> matrix(template, points, targets, progress, workload));
    }

    private Matrix matrix(
            Query template, List<Point> given, List<Point> givenTargets, Progress progress, SharingWorkload workload) {
        Ends ends = new Ends(pathfinder, template, workload);
        List<Point> points = ends.settle("point", given);
        List<Point> targets = givenTargets.equals(given) ? points : ends.settle("target", givenTargets);
        boolean byColumns = targets.size() < points.size();
        List<Point> origins = byColumns ? targets : points;
        List<Point> others = byColumns ? points : targets;
        Graph graph = new Graph(workload.grid(), template.rules(), template.links(), byColumns);
        double[][] lines = Workers.compute(origins.size(), progress, () -> {
            Sweep sweep = new Sweep(graph);
            return line -> sweep.costs(origins.get(line), others);
        });
        return new CostMatrix(points, targets, lines, byColumns, ends.notes());
    }
}
