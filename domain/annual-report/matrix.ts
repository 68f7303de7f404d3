export interface Party {
  id: string;
  name: string;
}

interface Cell {
  /** Null for people of no partner. */
  home: Party | null;
  host: Party;
  value: number;
}

interface Matrix {
  hosts: Party[];
  /** Each with a value for every host. People of no partner come last. */
  rows: { home: Party | null; values: number[] }[];
}

export function matrixOf(cells: readonly Cell[], language: string): Matrix {
  const inOrder = (parties: (Party | null)[]): Party[] =>
    [
      ...new Map(parties.filter((each) => each !== null).map((each) => [each.id, each])).values(),
    ].toSorted((one, other) => one.name.localeCompare(other.name, language));
  const values = new Map(cells.map(({ home, host, value }) => [`${home?.id} ${host.id}`, value]));
  const hosts = inOrder(cells.map(({ host }) => host));
  const homes = [
    ...inOrder(cells.map(({ home }) => home)),
    ...(cells.some(({ home }) => !home) ? [null] : []),
  ];
  return {
    hosts,
    rows: homes.map((home) => ({
      home,
      values: hosts.map((host) => values.get(`${home?.id} ${host.id}`) ?? 0),
    })),
  };
}
