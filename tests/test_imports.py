from graphlib import TopologicalSorter

import grimp


def test_imports_form_no_circle_even_among_the_files_of_one_folder():
    graph = grimp.build_graph("goose_tui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)
