import type { ActivityLanguage } from '#domain/activities/vocabulary.ts';

type University = [
  name: string,
  city: string,
  country: string,
  latitude: number,
  longitude: number,
  timeZone: string,
  language: ActivityLanguage,
];

/** Invented universities in real cities. The accounts for the site roles belong to the first. */
// oxfmt-ignore
export const UNIVERSITIES: University[] = [
  ['Universitatea Luceafărul',   'Cluj-Napoca', 'RO', 46.77, 23.59, 'Europe/Bucharest', 'Romanian'],
  ['Elbwiesen Universität',      'Dresden',     'DE', 51.05, 13.74, 'Europe/Berlin',    'German'],
  ['Università del Maestrale',   'Cagliari',    'IT', 39.22,  9.12, 'Europe/Rome',      'Italian'],
  ['Université des Trois Rives', 'Nantes',      'FR', 47.22, -1.55, 'Europe/Paris',     'French'],
  ['Universidad del Almendro',   'Granada',     'ES', 37.18, -3.60, 'Europe/Madrid',    'Spanish'],
  ['Gökkuşağı Üniversitesi',     'İstanbul',    'TR', 41.01, 28.98, 'Europe/Istanbul',  'Turkish'],
  ['Tiszavirág Egyetem',         'Szeged',      'HU', 46.25, 20.15, 'Europe/Budapest',  'Hungarian'],
  ['Heron Bay University',       'Galway',      'IE', 53.27, -9.05, 'Europe/Dublin',    'English'],
  ['Hochschule am Nordlicht',    'Kiel',        'DE', 54.32, 10.14, 'Europe/Berlin',    'German'],
];

/** Common names, combined at random. They stand for nobody. */
// oxfmt-ignore
export const NAMES: Record<ActivityLanguage, { given: string[]; family: string[] }> = {
  Romanian:  { given: ['Ioana', 'Ștefan', 'Mădălina', 'Răzvan', 'Ilinca', 'Tudor', 'Anca'], family: ['Mureșan', 'Țurcanu', 'Bălan', 'Crișan', 'Oprea'] },
  German:    { given: ['Lena', 'Jörg', 'Annika', 'Matthias', 'Greta', 'Felix', 'Käthe'], family: ['Krüger', 'Weiß', 'Schäfer', 'Brandt', 'Vogel'] },
  Italian:   { given: ['Chiara', 'Niccolò', 'Giulia', 'Matteo', 'Elisa', 'Davide', 'Sara'], family: ['Serra', 'D’Angelo', 'Piras', 'Conti', 'Marras'] },
  French:    { given: ['Chloé', 'François', 'Maëlle', 'Théo', 'Inès', 'Loïc', 'Anaïs'], family: ['Lefèvre', 'Le Goff', 'Moreau', 'Guérin', 'Roux'] },
  Spanish:   { given: ['Lucía', 'Iñigo', 'Marta', 'Álvaro', 'Nerea', 'Joaquín', 'Elena'], family: ['Muñoz', 'Jiménez', 'Ortega', 'Peña', 'Navarro'] },
  Turkish:   { given: ['Gökçe', 'İlker', 'Işıl', 'Çağrı', 'Elif', 'Barış', 'Özge'], family: ['Yıldız', 'Şahin', 'Öztürk', 'Doğan', 'Aydın'] },
  Hungarian: { given: ['Réka', 'Gergő', 'Enikő', 'Bálint', 'Zsófia', 'Lőrinc', 'Dóra'], family: ['Szűcs', 'Kővári', 'Halász', 'Bíró', 'Fehér'] },
  English:   { given: ['Hannah', 'Owen', 'Maeve', 'Daniel', 'Grace', 'Conor', 'Amy'], family: ['O’Neill', 'Walsh', 'Harper', 'Doyle', 'Bennett'] },
};
