import { graphql } from 'react-relay';

/* oxlint-disable relay/unused-fields -- they are read by the name of the chosen measure. */
export const FIGURES = graphql`
  fragment figures_all on AnnualFigures {
    applications
    participants
    mobilities
    completions
    creditsEarned
    creditsRecognised
  }
`;
