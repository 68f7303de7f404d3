/** Each is a title, a text and its answers. `TOPIC` stands for the community's subject. */
export const THREADS: [title: string, text: string, answers: string[]][] = [
  [
    'Welcome! Start here',
    'This is the place to talk about **TOPIC** with people from the whole alliance.\n\n- Say who you are and what you are working on\n- Search before you ask\n- Be kind: most of us are writing in a second language',
    [
      'Hello from the second year of my master’s. I am here to find a thesis subject.',
      'Bună tuturor! Glad to have found this group.',
    ],
  ],
  [
    'What should a beginner read first?',
    'I come from another field and have one semester to catch up on TOPIC. Which *one* book or course would you start with?',
    [
      'Start with a recent review article rather than a textbook, and follow its references.',
      'The introductory course under **Activities** helped me most, because of the group work.',
      '> follow its references\n\nThat worked well for me too. Keep notes from the first day.',
    ],
  ],
  [
    'Looking for two partners for a spring project',
    'We are three students preparing a small project on TOPIC.\n\n1. One online meeting a week\n2. A field trip in April\n3. A poster at the alliance’s summer conference\n\nWould anyone like to join?',
    ['Count me in, if the meetings are after five.'],
  ],
];
