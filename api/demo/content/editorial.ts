type Both = [en: string, ro: string];

// oxfmt-ignore
export const FAQ: [name: Both, questions: [question: Both, answer: Both][]][] = [
  [['Getting started', 'Primii pași'], [
    [['Who can use the campus?', 'Cine poate folosi campusul?'], ['Students and staff of the [partner universities](/partners), and anyone else who registers.', 'Studenții și angajații [universităților partenere](/partners), dar și oricine își face un cont.']],
    [['How do I get less mail?', 'Cum primesc mai puține mesaje?'], ['Choose the daily digest in your [settings](/dashboard/settings).', 'Alege rezumatul zilnic din [setări](/dashboard/settings).']],
  ]],
  [['Activities and badges', 'Activități și insigne'], [
    [['What if an activity is full?', 'Ce se întâmplă dacă nu mai sunt locuri?'], ['You may be put on its waiting list, and are told if a place frees up.', 'Poți ajunge pe lista de așteptare și afli dacă se eliberează un loc.']],
    [['How does an employer check my badge?', 'Cum îmi verifică un angajator insigna?'], ['Send them its address from your wallet. They need no account.', 'Trimite-i adresa ei din portofel. Nu are nevoie de cont.']],
  ]],
];

// oxfmt-ignore
export const ARTICLES: [title: Both, summary: Both, body: Both][] = [
  [['Nine universities, one catalogue', 'Nouă universități, un singur catalog'], ['Courses and placements from Galway to İstanbul, in one search.', 'Cursuri și stagii de la Galway la İstanbul, într-o singură căutare.'], ['Filter the [catalogue](/activities) by goal, field or university, and apply in a few minutes.', 'Filtrează [catalogul](/activities) după obiectiv, domeniu sau universitate și candidează în câteva minute.']],
  [['Writing a good application', 'Cum scrii o candidatură bună'], ['Three things that organisers look for.', 'Trei lucruri pe care le caută organizatorii.'], ['1. Why this activity.\n2. What you bring to it.\n3. That you can attend on its dates.', '1. De ce această activitate.\n2. Cu ce poți contribui.\n3. Că poți participa la datele anunțate.']],
  [['What your badge says about you', 'Ce spune insigna despre tine'], ['A signed record of what you learned.', 'O dovadă semnată a ceea ce ai învățat.'], ['Each badge names its activity, its criteria and your grade for each goal.', 'Fiecare insignă arată activitatea, criteriile și nota ta pentru fiecare obiectiv.']],
  [['Find your community', 'Găsește-ți comunitatea'], ['Meet people who care about the same goals.', 'Cunoaște oameni preocupați de aceleași obiective.'], ['Every [community](/communities) has its own activities. Join one and introduce yourself.', 'Fiecare [comunitate](/communities) are propriile activități. Înscrie-te într-una și prezintă-te.']],
];

// oxfmt-ignore
export const CONTACT_MESSAGES = [
  { name: 'Demo Visitor', email: 'visitor@demo.example', subject: 'Joining as a graduate', message: 'I graduated last year. May I still apply to summer schools?' },
  { name: 'Demo Employer', email: 'employer@demo.example', subject: 'Offering placements', message: 'We would like to offer two placements. Whom should we talk to?' },
];
