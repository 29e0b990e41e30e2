title: Principal Component Analysis, Step by Step
author: the pcalearn contributors
copyright: "2026"
logo: book/_static/site/logo.svg
only_build_toc_files: true
exclude_patterns: [".*", _build, "**/.ipynb_checkpoints", my-pca, node_modules, pcalearn, tests]

execute:
  execute_notebooks: "off"  # the outputs are committed, and nbval checks them

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath]

html:
  favicon: book/_static/site/logo.svg
  home_page_in_navbar: false

sphinx:
  extra_extensions: [sphinx.ext.autodoc, sphinx.ext.napoleon]
  local_extensions:
    book._extensions: .
  recursive_update: true
  config:
    add_module_names: false
    autodoc_member_order: bysource
    autodoc_typehints: none
    napoleon_custom_sections: [[Fields, params_style]]
    myst_heading_anchors: 3
    nb_render_markdown_format: myst  # so that worked solutions get their math and tables
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    templates_path: [book/_templates]
    html_static_path: [book/_static]
    html_theme_options:
      navbar_persistent: []  # or the search bar doubles and the phone menu is dead
      use_fullscreen_button: false
      logo:
        text: PCA, Step by Step
        alt_text: ""
