export default {
  extends: 'stylelint-config-recommended',
  // It reports selectors in the wrong order even where they can never match the same element.
  rules: { 'no-descending-specificity': null },
};
