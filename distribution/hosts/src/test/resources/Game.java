import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.api.coverage.CoveragePlanner;
import dev.wayslice.api.scenes.MapGenerator;
import dev.wayslice.api.scenes.Recipe;
import dev.wayslice.api.service.Pathfinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

class Game {
    public static void main(String[] args) throws Exception {
        Set<Thread> threadsBefore = Thread.getAllStackTraces().keySet();
        Pathfinder pathfinder = Pathfinder.create();
        Grid maze = pathfinder.load(Path.of("maze.png"));
        pathfinder.prepare(Query.on(maze).withStrategy("hierarchy"), 1_000_000);
        Result result = pathfinder.find(Query.on(maze));
        pathfinder.save(Drawing.of(maze, result), List.of(Path.of("solved.png"), Path.of("solved.json")));
        Grid rooms = MapGenerator.create().generate(Recipe.of(Recipe.Kind.ROOMS, 40, 40));
        Result sweep = CoveragePlanner.create().cover(Query.on(rooms), 1);
        boolean tidy = threadsBefore.containsAll(Thread.getAllStackTraces().keySet());
        pathfinder.save(Drawing.of(rooms.toBuilder().frame(WorldFrame.of(1, 0, 0, 0, rooms.height())).build()),
                List.of(Path.of("rooms.yaml")));
        Grid robotMap = pathfinder.load(Path.of("rooms.yaml"));
        if (robotMap.floorCells() != rooms.floorCells()) {
            throw new AssertionError("The ROS map did not read back.");
        }
        System.out.println("Game: " + result + "; sweep " + sweep.status() + "; tidy " + tidy);
    }
}
