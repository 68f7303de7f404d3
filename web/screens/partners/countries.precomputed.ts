import { geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/countries-110m.json';
import { projection } from './europe.ts';

const world = atlas as unknown as Topology<{ countries: GeometryCollection }>;

/** One path for all countries. The shapes are Natural Earth's, which are in the public domain. */
export const COUNTRIES =
  geoPath(projection).digits(0)(feature(world, world.objects.countries)) ?? '';
