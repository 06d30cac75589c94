package dev.wayslice.api;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What the coordinates of a {@link WorldFrame} mean, as its file says it. It is carried from a loader to the renderers;
 * nothing is ever reprojected. Immutable.
 */
public final class CoordinateSystem {
    private final double metresPerUnit;
    private final int epsg;
    private final @Nullable String wkt;
    private final @Nullable GeoKeys geoKeys;

    private CoordinateSystem(double metresPerUnit, int epsg, @Nullable String wkt, @Nullable GeoKeys geoKeys) {
        this.metresPerUnit = metresPerUnit;
        this.epsg = epsg;
        this.wkt = wkt;
        this.geoKeys = geoKeys;
    }

    /** Returns a system with no known place on Earth, whose unit is so many metres, or 0 if that is not known. */
    public static CoordinateSystem inUnitsOf(double metres) {
        return new CoordinateSystem(metres, 0, null, null);
    }

    /** Returns a copy with its code in the EPSG registry, or with none for 0. */
    public CoordinateSystem withEpsg(int code) {
        return new CoordinateSystem(metresPerUnit, code, wkt, geoKeys);
    }

    /** Returns a copy with its definition in well-known text. */
    public CoordinateSystem withWkt(String text) {
        return new CoordinateSystem(metresPerUnit, epsg, text, geoKeys);
    }

    /** Returns a copy with its definition in a GeoTIFF's tags. */
    public CoordinateSystem withGeoKeys(GeoKeys keys) {
        return new CoordinateSystem(metresPerUnit, epsg, wkt, keys);
    }

    /** Returns the length of its unit, if that is known. */
    public OptionalDouble metresPerUnit() {
        return metresPerUnit > 0 ? OptionalDouble.of(metresPerUnit) : OptionalDouble.empty();
    }

    /** Returns its code in the EPSG registry, if the file gave one. */
    public OptionalInt epsg() {
        return epsg > 0 ? OptionalInt.of(epsg) : OptionalInt.empty();
    }

    /** Returns its definition in well-known text, if the file gave that. */
    public Optional<String> wkt() {
        return Optional.ofNullable(wkt);
    }

    /** Returns its definition in a GeoTIFF's tags, if it came from one. */
    public Optional<GeoKeys> geoKeys() {
        return Optional.ofNullable(geoKeys);
    }

    /**
     * The three tags in which a GeoTIFF defines its coordinate system.
     *
     * @param directory the GeoKeyDirectoryTag
     * @param doubles the GeoDoubleParamsTag, which may be empty
     * @param text the GeoAsciiParamsTag, which may be empty
     */
    public record GeoKeys(List<Integer> directory, List<Double> doubles, String text) {
        /** Copies the lists. */
        public GeoKeys {
            directory = List.copyOf(directory);
            doubles = List.copyOf(doubles);
        }
    }
}
