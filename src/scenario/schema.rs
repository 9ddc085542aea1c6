//! The JSON Schema, for editors.
//!
//! `schema.json` has each key and word in its usual spelling, which is what an editor offers. Here each also gets a
//! pattern for all the other spellings that we read.

use serde_json::{Map, Value, json};

use super::spelling::latin_letter;

/// Spaces, dashes, arrows, quotation marks and invisible characters.
const FILLER: &str = "[^0-9A-Za-zЀ-ӿ]*";

/// Other words for the same thing, with `*` for an adjective's ending.
const SYNONYMS: [(&str, &[&str]); 14] = [
    ("red", &["красн*"]),
    ("black", &["черн*"]),
    ("silver", &["серебр*"]),
    ("gold", &["золот*"]),
    (
        "red-black",
        &["red", "black", "red-black", "black-red", "красн*", "черн*", "красн*-black", "черн*-red", "red-черн*"],
    ),
    ("silver-gold", &["silver", "gold", "gold-silver", "серебр*", "золот*", "серебр*-gold", "silver-золот*"]),
    ("none", &["нет", "никто", "никого"]),
    ("open", &["разомкнут", "открыт"]),
    ("closed", &["замкнут", "закрыт"]),
    ("mistake", &["ошибка"]),
    ("good", &["верно"]),
    ("true", &["yes", "on", "да"]),
    ("false", &["no", "off", "нет"]),
    ("war-of-the-roses", &["война-роз"]),
];

pub fn text() -> String {
    let mut schema: Value = serde_json::from_str(include_str!("schema.json")).expect("the schema is JSON");
    loosen(&mut schema);
    format!("{schema:#}\n")
}

fn pattern(words: &[String]) -> String {
    let letter = |c: char| match c {
        '-' => FILLER.to_owned(),
        '*' => "[-– Ѐ-ӿ]*".to_owned(),
        'е' => "[еЕёЁ]".to_owned(),
        _ => {
            let twins = ('Ѕ'..='ј').filter(|&twin| latin_letter(twin) == Some(c));
            format!("[{}]", [c].into_iter().chain(c.to_uppercase()).chain(twins).collect::<String>())
        }
    };
    let synonyms = SYNONYMS.iter().filter(|(usual, _)| words.iter().any(|word| word == usual));
    let all = words.iter().map(String::as_str).chain(synonyms.flat_map(|(_, others)| others.iter().copied()));
    let spellings: Vec<String> = all.map(|word| word.chars().map(letter).collect()).collect();
    format!("^{FILLER}({}){FILLER}$", spellings.join("|"))
}

fn words(list: &Value) -> Vec<String> {
    let word = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
    list.as_array().into_iter().flatten().map(word).collect()
}

fn loosen(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(loosen),
        Value::Object(rules) => {
            rules.values_mut().for_each(loosen);
            loosen_rules(rules);
        }
        _ => {}
    }
}

fn loosen_rules(rules: &mut Map<String, Value>) {
    if let Some(Value::Object(keys)) = rules.get_mut("properties") {
        let spelt = keys.iter().map(|(key, rule)| (pattern(std::slice::from_ref(key)), rule.clone())).collect();
        keys.insert("<<".into(), json!({"description": "Takes the keys of another map."}));
        rules.insert("patternProperties".into(), Value::Object(spelt));
    }
    let typed = |pattern: &str| json!({"type": "string", "pattern": pattern});
    let (usual, other) = match rules.get("type").and_then(Value::as_str) {
        Some("boolean") => ("type", typed(&pattern(&words(&json!([true, false]))))),
        Some("integer" | "number") => ("type", typed(r"^\s*[-+.,0-9]+\s*[sс]?\s*$")),
        _ if rules.contains_key("enum") => ("enum", typed(&pattern(&words(&rules["enum"])))),
        _ if rules.contains_key("required") => {
            let names = pattern(&[words(&rules["required"]), vec!["<<".to_owned()]].concat());
            ("required", json!({"not": {"propertyNames": {"not": {"pattern": names}}}}))
        }
        _ => return,
    };
    let strict = json!({usual: rules.shift_remove(usual)});
    rules.insert("anyOf".into(), json!([strict, other]));
}
