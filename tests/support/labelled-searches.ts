/**
 * Searches of the demo, each with the activity that it is after. They are model-labelled, and were
 * written together with the demo's texts, so they guard against regressions and measure no quality.
 */
// oxfmt-ignore
const LABELLED = [
  // English word forms
  ['mapped heat island', 'Mapping Urban Heat Islands'],
  ['audit algorithms', 'Auditing an Algorithm'],
  ['growing package', 'Growing Packaging from Fungi'],
  ['recycling composite', 'Fellowship in Recyclable Composites'],
  ['battery thesis', 'Thesis: A Second Life for Batteries'],
  ['measure inequalities', 'Measuring Inequality'],
  ['course on carbon accounts', 'Carbon Accounting from Scratch'],
  // Beginnings, phrases, and words outside the title
  ['oceanog', 'Oceanography of European Seas'],
  ['microplast', 'Coastal Microplastics Survey'],
  ['"night trains"', 'Thesis: Night Trains and Student Travel'],
  ['photogrammetry', '3D Scanning for Museums'],
  ['turbines internship', 'Offshore Wind Internship'],
  // English typos
  ['epidemology', 'Epidemiology in Practice'],
  ['clmiate modelling', 'Postdoc in Regional Climate Modelling'],
  ['seagras feild school', 'Seagrass Field School'],
  ['vacines', 'Talking about Vaccines'],
  ['hidrogen', 'Hydrogen Lab School'],
  ['polinator ecolgy', 'Postdoc in Pollinator Ecology'],
  // Romanian word forms, with and without accents
  ['bazinul Dunării', 'Gestionarea bazinului Dunării'],
  ['dunarea', 'Gestionarea bazinului Dunării'],
  ['inundațiile', 'Gestionarea bazinului Dunării'],
  ['urși în Carpați', 'Pe urmele urșilor din Carpați'],
  ['padure munte', 'Pe urmele urșilor din Carpați'],
  ['voluntar educația financiară', 'Voluntari pentru educație financiară'],
  ['ştiinţa reproductibilă', 'Știință reproductibilă cu R'],
  ['săpăturile arheologice', 'Săpături în Dacia romană'],
  ['inteligența artificială phd', 'PhD in Explainable Medical AI'],
  // Romanian typos
  ['sapatrui dacia', 'Săpături în Dacia romană'],
  ['reproductibla', 'Știință reproductibilă cu R'],
  ['educatie finaciara', 'Voluntari pentru educație financiară'],
];

/** Those whose activity is not among the finder's first three. `ask` gives a GraphQL query's data. */
export async function missedSearches(ask) {
  const missed = [];
  for (const [search, title] of LABELLED) {
    const { activities } = await ask(`{ activities(first: 3, sortField: Relevance,
      filter: { search: ${JSON.stringify(search)}, activityAvailabilityFilter: All }) { nodes { title } } }`);
    const found = activities.nodes.map((each) => each.title);
    if (!found.includes(title)) missed.push({ search, title, found });
  }
  return missed;
}
