import { geoAzimuthalEqualArea, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/countries-110m.json';

export const MAP = { width: 800, height: 700 };

const projection = geoAzimuthalEqualArea()
  .rotate([-12, -52])
  .scale(1050)
  .translate([MAP.width / 2, MAP.height / 2])
  .clipExtent([
    [-2, -2],
    [MAP.width + 2, MAP.height + 2],
  ]);

const world = atlas as unknown as Topology<{ countries: GeometryCollection }>;

/** One path for all countries. The shapes are Natural Earth's, which are in the public domain. */
export const COUNTRIES = geoPath(projection)(feature(world, world.objects.countries)) ?? '';

/** Where a place lies, in percent of the map's sides. Null when it is off the map. */
export function placeOnMap({
  longitude,
  latitude,
}: {
  longitude: number;
  latitude: number;
}): { left: string; top: string } | null {
  const [x, y] = projection([longitude, latitude]) ?? [-1, -1];
  if (!(x >= 0 && x <= MAP.width && y >= 0 && y <= MAP.height)) return null;
  return { left: `${(100 * x) / MAP.width}%`, top: `${(100 * y) / MAP.height}%` };
}
