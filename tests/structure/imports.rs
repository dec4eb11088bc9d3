//! Which module imports from which, with re-exports followed to where a name is defined.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::{Item, UseTree, Visibility};

use super::sources;

/// A module's path from the root of the crate, such as `["web", "pages"]`.
pub type Module = Vec<String>;

#[derive(Default)]
struct Uses {
    private: Vec<Module>,
    exported: Vec<Module>,
}

/// Returns, for each module that is not a test, the other modules of the crate that it imports from.
pub fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules: BTreeMap<Module, Uses> = sources("src")
        .into_iter()
        .filter(|(path, _)| Path::new(path).extension().is_some_and(|kind| kind == "rs") && !path.contains("tests"))
        .map(|(path, text)| {
            let module = module_of(&path);
            let uses = uses(&module, &text);
            (module, uses)
        })
        .collect();
    let homes = |uses: &Uses| uses.private.iter().map(|path| home(&modules, path)).collect::<BTreeSet<_>>();
    modules.iter().map(|(module, uses)| (module.clone(), homes(uses))).collect()
}

fn module_of(file: &str) -> Module {
    let path = Path::new(file).with_extension("");
    let names = path.iter().skip(1).map(|name| name.to_str().unwrap().to_owned());
    names.filter(|name| name != "mod" && name != "lib").collect()
}

fn uses(module: &[String], text: &str) -> Uses {
    let mut uses = Uses::default();
    for item in syn::parse_file(text).unwrap().items {
        if let Item::Use(item) = item {
            let list = if matches!(item.vis, Visibility::Inherited) { &mut uses.private } else { &mut uses.exported };
            list.extend(paths(module.to_vec(), &item.tree));
        }
    }
    uses
}

/// Spells out each name of a `use`. Another crate's names come out as if they were the module's own.
fn paths(mut start: Module, tree: &UseTree) -> Vec<Module> {
    let (name, rest) = match tree {
        UseTree::Path(path) => (&path.ident, Some(&path.tree)),
        UseTree::Name(name) => (&name.ident, None),
        UseTree::Rename(rename) => (&rename.ident, None),
        UseTree::Glob(_) => return vec![start],
        UseTree::Group(group) => return group.items.iter().flat_map(|tree| paths(start.clone(), tree)).collect(),
    };
    match name.to_string().as_str() {
        "crate" => start.clear(),
        "super" => start.truncate(start.len() - 1),
        "self" => {}
        name => start.push(name.to_owned()),
    }
    match rest {
        Some(rest) => paths(start, rest),
        None => vec![start],
    }
}

/// Finds the module that defines what a path names.
fn home(modules: &BTreeMap<Module, Uses>, path: &[String]) -> Module {
    let known = (0..=path.len()).rfind(|&length| modules.contains_key(&path[..length])).unwrap();
    let (module, rest) = path.split_at(known);
    let export = modules[module].exported.iter().find(|export| export.last() == rest.first() && *export != path);
    export.map_or_else(|| module.to_vec(), |export| home(modules, export))
}
