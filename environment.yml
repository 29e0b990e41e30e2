name: pcalearn
channels:
  - conda-forge
dependencies:
  - python>=3.11
  - numpy>=2.0
  - matplotlib-base>=3.10
  - pandas>=3.0  # the stored outputs are in its format
  - mpmath>=1.3
  - charset-normalizer>=3.4
  - openpyxl>=3.1
  - jupyter-book>=1.0.4,<2
  - hypothesis
  - mypy
  - nbval>=0.11
  - pandas-stubs
  - pytest
  - pytest-xdist
  - ruff
  - scikit-learn
  - statsmodels
  - pip
  - pip:  # adds whatever conda-forge lacks
      - -e .[dev]
