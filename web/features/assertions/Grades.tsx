import { Box, LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { SDG_LEVELS } from '#domain/sdgs/vocabulary.ts';
import type { Grades_assertion$key } from '#web/__generated__/Grades_assertion.graphql.ts';
import { useLabels } from '#web/ui/options.ts';
import { SdgTile } from '#web/ui/SdgTiles.tsx';

const fragment = graphql`
  fragment Grades_assertion on Assertion {
    grades {
      sdg
      grade
    }
  }
`;

export function Grades({ assertion }: { assertion: Grades_assertion$key }): ReactNode {
  const { label } = useLabels();
  const { grades } = useFragment(fragment, assertion);
  return grades.map(({ sdg, grade }) => (
    <Stack key={sdg} direction="row" spacing={2} sx={{ alignItems: 'center' }}>
      <SdgTile sdg={sdg} size={44} />
      <Box sx={{ flex: 1 }}>
        <Stack
          direction="row"
          sx={{ mb: 0.75, flexWrap: 'wrap', justifyContent: 'space-between', columnGap: 2 }}
        >
          <Typography sx={{ fontWeight: 600 }}>{label('sdg', sdg)}</Typography>
          <Typography color="textSecondary">{`${grade}/5 ${label('level', SDG_LEVELS[grade - 1] ?? 'Discovery')}`}</Typography>
        </Stack>
        <LinearProgress
          aria-hidden
          variant="determinate"
          value={(100 * grade) / SDG_LEVELS.length}
          sx={{ height: 6, borderRadius: 1 }}
        />
      </Box>
    </Stack>
  ));
}
