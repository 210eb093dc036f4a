title: MODIS band sets (Wu et al.)
recipe: M-B36
published: modis
runs:
  M-B3: {recipe: M-B3}
  M-B4: {recipe: M-B4}
  M-B9: {recipe: M-B9}
  M-B36: {recipe: M-B36}
  P-B3: {recipe: P-B3}
  P-B4: {recipe: P-B4}
  P-B10: {recipe: P-B10}
  P-B36: {recipe: P-B36}
departures:
  - The study used Terra over China in summer 2020; these are the granules that you gave.
  - Test granules are set aside by whole days, up to 82. The study does not say how it chose its 82.
  - The study gives no strengths for its augmentations, and no rule for MOD35's uncertain classes.
  - Only four validation accuracies can be compared; the study's test tables were not available.
unless_published:
  - Training and validation are split by granule. The study splits augmented tiles at random, which inflates validation.
  - Up to 10,000 distinct tiles are augmented afresh in every epoch. The study counts 10,000 after augmenting once.
  - The epoch with the best validation mean IoU is kept, not the last.
  - Recipes with thermal bands also learn from night pixels.
