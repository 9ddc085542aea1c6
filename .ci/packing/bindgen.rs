//! Writes the core as a browser takes it, and the JavaScript that calls it, into a folder.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, core, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: bindgen CORE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(core).web(true)?.remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.omit_default_module_path(true).generate(folder)?)
}
