package dev.wayslice.render.gis;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import dev.wayslice.api.CoordinateSystem;
import dev.wayslice.api.Drawing;
import dev.wayslice.api.Leg;
import dev.wayslice.api.Point;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.drawing.DrawingInterrupts;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Writes a result as a GeoJSON collection: the route through the centres of its cells, then each jump and stop. */
final class RouteFeatures {
    private final JsonGenerator json;
    private final WorldFrame frame;

    /** What turns a cost or a length in cells into the units that were asked for. */
    private final double scale;

    private final String unit;

    private RouteFeatures(JsonGenerator json, Drawing drawing) {
        this.json = json;
        int rows = drawing.grid().height();
        // Without a frame, the route lies where QGIS puts a picture: below the origin, a unit to a cell.
        this.frame = drawing.grid().frame().orElse(WorldFrame.of(1, 0, -rows, 0, rows));
        this.scale = drawing.metres().isPresent() ? frame.resolution() : 1;
        this.unit = drawing.metres().isPresent() ? frame.unit() : "cells";
    }

    static List<String> write(Drawing drawing, Result result, OutputStream out) throws IOException {
        // Jackson's default pool of buffers is a ThreadLocal, which would outlive this bundle.
        JsonFactory factory = JsonFactory.builder()
                .recyclerPool(JsonRecyclerPools.nonRecyclingPool())
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .build();
        List<String> warnings = new ArrayList<>();
        if (drawing.grid().frame().isEmpty()) {
            warnings.add("the map has no place in the world, so the geojson is in cells, with y negative as in QGIS");
        }
        if (result.route().isEmpty()) {
            warnings.add("there is no route, so the geojson file has no features");
        }
        try (JsonGenerator json = factory.createGenerator(out)) {
            new RouteFeatures(json, drawing).collection(result, warnings);
        }
        return warnings;
    }

    private void collection(Result result, List<String> warnings) throws IOException {
        json.writeStartObject();
        json.writeStringField("type", "FeatureCollection");
        // RFC 7946 has only degrees. GDAL and QGIS still follow this member of the 2008 specification.
        json.writeObjectFieldStart("crs");
        json.writeStringField("type", "name");
        json.writeObjectFieldStart("properties");
        json.writeStringField("name", systemName(warnings));
        json.writeEndObject();
        json.writeEndObject();
        json.writeArrayFieldStart("features");
        Route route = result.route().orElse(null);
        if (route != null) {
            route(result, route);
            jumps(result);
            stops(result);
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private String systemName(List<String> warnings) {
        CoordinateSystem system = frame.coordinateSystem();
        if (system.epsg().isPresent()) {
            return "urn:ogc:def:crs:EPSG::" + system.epsg().getAsInt();
        }
        if (system.geoKeys().isPresent()) {
            warnings.add("the raster's coordinate system has no EPSG code, so geojson keeps the coordinates alone;"
                    + " give the layer the raster's system");
        }
        return system.wkt()
                .orElse("LOCAL_CS[\"map\",UNIT[\"unit\","
                        + Decimals.plain(system.metresPerUnit().orElse(1)) + "]]");
    }

    /** Writes the route as one line, or as a line for each stretch between its jumps. */
    private void route(Result result, Route route) throws IOException {
        List<Integer> starts = new ArrayList<>(List.of(0));
        for (int i = 1; i < route.size(); i++) {
            if (route.isJump(i)) {
                starts.add(i);
            }
        }
        boolean broken = starts.size() > 1;
        starts.add(route.size());
        beginFeature("route");
        json.writeStringField("status", result.status().label());
        json.writeNumberField("cost", result.cost() * scale);
        json.writeNumberField("length", result.length() * scale);
        json.writeStringField("unit", unit);
        json.writeBooleanField("exact", result.isExact());
        beginGeometry(broken ? "MultiLineString" : "LineString");
        if (broken) {
            json.writeStartArray();
        }
        List<Point> points = route.points();
        for (int part = 1; part < starts.size(); part++) {
            line(points.subList(starts.get(part - 1), starts.get(part)));
        }
        if (broken) {
            json.writeEndArray();
        }
        endFeature();
    }

    private void jumps(Result result) throws IOException {
        for (Leg leg : result.legs()) {
            if (leg.isLink()) {
                beginFeature("link");
                json.writeNumberField("cost", leg.cost() * scale);
                beginGeometry("LineString");
                line(List.of(leg.from(), leg.to()));
                endFeature();
            }
        }
    }

    private void stops(Result result) throws IOException {
        for (int visit = 0; visit < result.stops().size(); visit++) {
            beginFeature("stop");
            json.writeNumberField("visit", visit);
            beginGeometry("Point");
            position(result.stops().get(visit));
            endFeature();
        }
    }

    private void beginFeature(String kind) throws IOException {
        json.writeStartObject();
        json.writeStringField("type", "Feature");
        json.writeObjectFieldStart("properties");
        json.writeStringField("kind", kind);
    }

    private void beginGeometry(String type) throws IOException {
        json.writeEndObject();
        json.writeObjectFieldStart("geometry");
        json.writeStringField("type", type);
        json.writeFieldName("coordinates");
    }

    private void endFeature() throws IOException {
        json.writeEndObject();
        json.writeEndObject();
    }

    /** A line needs two positions, so a single cell is written twice. */
    private void line(List<Point> points) throws IOException {
        json.writeStartArray();
        for (Point point : points.size() == 1 ? List.of(points.get(0), points.get(0)) : points) {
            DrawingInterrupts.check();
            position(point);
        }
        json.writeEndArray();
    }

    private void position(Point cell) throws IOException {
        json.writeStartArray();
        json.writeNumber(Decimals.position(frame.worldX(cell)));
        json.writeNumber(Decimals.position(frame.worldY(cell)));
        json.writeEndArray();
    }
}
