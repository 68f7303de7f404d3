import { geoAzimuthalEqualArea } from 'd3-geo';

export const MAP = { width: 800, height: 700 };

export const projection = geoAzimuthalEqualArea()
  .rotate([-12, -52])
  .scale(1050)
  .translate([MAP.width / 2, MAP.height / 2])
  .clipExtent([
    [-2, -2],
    [MAP.width + 2, MAP.height + 2],
  ]);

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
