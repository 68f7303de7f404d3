import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { SDG_LEVELS, sdgColours, sdgNumber, SDGS } from '#domain/sdgs/vocabulary.ts';
import type { Passport_passport$key } from '#web/__generated__/Passport_passport.graphql.ts';
import { useLabels } from '#web/ui/options.ts';
import { Panel } from '#web/ui/Panel.tsx';
import { Totals } from '#web/ui/Totals.tsx';

const fragment = graphql`
  fragment Passport_passport on Passport {
    badgeCount
    ectsCredits
    grades {
      sdg
      grade
    }
  }
`;

const COLUMN = { display: 'grid', gridAutoRows: { xs: 16, sm: 22 }, gap: '3px' };
const FROM_THE_TOP = SDG_LEVELS.toReversed();

/** The 17 goals by the 5 levels, filled up to the highest level reached. */
export function Passport({ passport }: { passport: Passport_passport$key }): ReactNode {
  const { t, i18n } = useTranslation('assertions');
  const { label } = useLabels();
  const { badgeCount, ectsCredits, grades } = useFragment(fragment, passport);
  const totals = [
    [t('passport.badges'), badgeCount],
    [t('ectsCredits'), ectsCredits.toLocaleString(i18n.language)],
    [t('passport.goals'), `${grades.length}/${SDGS.length}`],
  ] as const;
  return (
    <Panel title={t('passport.title')}>
      <Totals totals={totals} />
      <Stack direction="row" spacing="3px">
        <Box aria-hidden sx={{ ...COLUMN, display: { xs: 'none', sm: 'grid' }, pr: 1 }}>
          {FROM_THE_TOP.map((level) => (
            <Typography key={level} variant="body2" color="textSecondary">
              {label('level', level)}
            </Typography>
          ))}
        </Box>
        {SDGS.map((sdg) => {
          const grade = grades.find((each) => each.sdg === sdg)?.grade ?? 0;
          const reached = SDG_LEVELS[grade - 1];
          const text = `${label('sdg', sdg)}: ${reached ? `${grade}/5 ${label('level', reached)}` : t('passport.none')}`;
          return (
            <Box
              key={sdg}
              role="img"
              aria-label={text}
              title={text}
              sx={{
                ...COLUMN,
                flex: 1,
                minWidth: 0,
                textAlign: 'center',
                fontSize: { xs: 10, sm: 13 },
                fontWeight: 700,
              }}
            >
              {FROM_THE_TOP.map((level) => (
                <Box
                  key={level}
                  sx={{
                    borderRadius: '3px',
                    bgcolor:
                      SDG_LEVELS.indexOf(level) < grade
                        ? sdgColours(sdg).background
                        : 'action.hover',
                  }}
                />
              ))}
              {sdgNumber(sdg)}
            </Box>
          );
        })}
      </Stack>
    </Panel>
  );
}
