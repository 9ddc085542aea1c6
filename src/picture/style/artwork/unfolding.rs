//! Follows an SVG's links as usvg will, to find how deep and large it gets, and whether what is drawn is shapes alone.

use std::cell::Cell;

use resvg::usvg::roxmltree::{Document, Node};
use rustc_hash::FxHashMap;
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

use super::nesting::{too_deep, too_large};
use crate::limits;
use crate::words::{Message, msg};

const NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// The properties that can name another element. The first few are inherited.
const LINKS: [&str; 8] = ["fill", "stroke", "marker-start", "marker-mid", "marker-end", "clip-path", "mask", "filter"];
const INHERITED: usize = 5;
const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
/// Drawn only where a link names them.
const DEFINITIONS: [&str; 7] = ["defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter"];
/// An element counts as this many bytes besides its attributes.
const ELEMENT_BYTES: usize = 64;
/// Every rule of the style sheets is tried on every element.
const RULES_A_BYTE: usize = 4;

/// The ids that each of [`LINKS`] may name.
type Targets<'a> = [Vec<&'a str>; LINKS.len()];

struct Unfolding<'a> {
    by_id: FxHashMap<&'a str, Vec<Node<'a, 'a>>>,
    styles: StyleSheet<'a>,
    spent: Cell<usize>,
}

pub fn check(document: &Document) -> Result<(), Message> {
    let mut unfolding = Unfolding { by_id: FxHashMap::default(), styles: StyleSheet::new(), spent: Cell::new(0) };
    for node in document.descendants() {
        node.attribute("id").into_iter().for_each(|id| unfolding.by_id.entry(id).or_default().push(node));
        if let Some(css) = node.text().filter(|_| node.has_tag_name("style")) {
            unfolding.add_styles(css)?;
        }
    }
    unfolding.visit(document.root_element(), &Targets::default(), true, 0)
}

fn is_svg(node: &Node) -> bool {
    node.is_element() && node.tag_name().namespace().is_none_or(|space| space == NAMESPACE)
}

/// Drawing programs put what only they understand behind such conditions.
fn is_for_us(node: &Node) -> bool {
    !node.has_attribute("requiredExtensions")
        && node.attribute("systemLanguage").is_none_or(|list| list.split(',').any(|it| it.trim().starts_with("en")))
}

fn ids_in(value: &str) -> impl Iterator<Item = &str> {
    value.split("url(").skip(1).filter_map(|rest| match rest.trim_start().split_at_checked(1)? {
        (quote @ ("'" | "\""), rest) => rest.split(quote).next()?.trim().strip_prefix('#'),
        (_, id) => id.split([')', ' ']).next(),
    })
}

impl<'a> Unfolding<'a> {
    /// Says whether there was that much left.
    fn spend(&self, bytes: usize) -> bool {
        self.spent.update(|spent| spent.saturating_add(bytes));
        self.spent.get() <= limits::ARTWORK_UNFOLDED_MEGABYTES << 20
    }

    fn add_styles(&mut self, css: &'a str) -> Result<(), Message> {
        // Each sheet has all the rules sorted again, and each selector gets its own copy of its declarations.
        self.spend(self.styles.rules.len() * ELEMENT_BYTES / 8);
        for (selectors, declarations) in css.split('}').filter_map(|rule| rule.split_once('{')) {
            self.spend(selectors.matches(',').count().saturating_mul(declarations.len()));
            // A selector is matched by recursion, and only siblings can lead further than elements nest.
            if selectors.split(',').any(|selector| selector.matches('+').count() > limits::ARTWORK_NESTING) {
                return Err(too_deep());
            }
        }
        self.spend(0).then(|| self.styles.parse_more(css)).ok_or_else(too_large)
    }

    /// Every value that an attribute, a style sheet or `style` gives. Which of them wins is left to usvg.
    fn properties(&self, node: Node<'a, 'a>) -> Vec<(&'a str, &'a str)> {
        let is_affordable = self.spend(self.styles.rules.len() / RULES_A_BYTE);
        let rules = self.styles.rules.iter().take_while(|_| is_affordable);
        let rules = rules.filter(|rule| rule.selector.matches(&Styled(node, self)));
        let own = node.attribute("style").into_iter().flat_map(DeclarationTokenizer::from);
        let declared =
            rules.flat_map(|rule| rule.declarations.iter().copied()).chain(own).map(|it| (it.name, it.value));
        let all: Vec<_> = node.attributes().map(|it| (it.name(), it.value())).chain(declared).collect();
        self.spend(ELEMENT_BYTES + all.iter().map(|(_, value)| 1 + value.len()).sum::<usize>());
        all
    }

    fn links(properties: &[(&'a str, &'a str)], parents: &Targets<'a>) -> Targets<'a> {
        std::array::from_fn(|index| {
            let is_it = |name: &str| name == LINKS[index] || (name == "marker" && LINKS[index].starts_with(name));
            let values = || properties.iter().filter(|(name, _)| is_it(name)).map(|&(_, value)| value);
            let inherits =
                values().any(|value| value.trim() == "inherit") || (index < INHERITED && values().count() == 0);
            let mut ids: Vec<&str> = values().flat_map(ids_in).collect();
            ids.extend(parents[index].iter().filter(|_| inherits));
            ids.dedup();
            ids
        })
    }

    /// An element that is named as paint, a mask or the like. It inherits from where it is written.
    fn follow(&self, id: &str, depth: usize) -> Result<(), Message> {
        for &target in self.by_id.get(id).into_iter().flatten() {
            let ancestors: Vec<Node> = target.ancestors().skip(1).collect();
            let inherit = |links, &ancestor| Self::links(&self.properties(ancestor), &links);
            self.visit(target, &ancestors.iter().rev().fold(Targets::default(), inherit), true, depth + 1)?;
        }
        if self.spend(1) { Ok(()) } else { Err(too_large()) }
    }

    fn visit(&self, node: Node<'a, 'a>, parents: &Targets<'a>, is_reached: bool, depth: usize) -> Result<(), Message> {
        let (name, properties) = (node.tag_name().name(), self.properties(node));
        if depth > limits::ARTWORK_NESTING {
            return Err(too_deep());
        } else if !self.spend(0) {
            return Err(too_large());
        }
        let displays = || properties.iter().filter(|(name, _)| *name == "display");
        let is_hidden = displays().count() > 0 && displays().all(|(_, value)| value.trim() == "none");
        // `display` does not switch off a definition that a link names.
        let is_drawn = is_reached && is_for_us(&node) && (!is_hidden || DEFINITIONS.contains(&name));
        let (links, href) = (Self::links(&properties, parents), properties.iter().find(|(name, _)| *name == "href"));
        let line = || node.document().text_pos_at(node.range().start).row as usize;
        let has_words =
            || node.descendants().any(|it| it.is_text() && it.text().is_some_and(|it| !it.trim().is_empty()));
        match (name, href.map(|(_, target)| target.trim().strip_prefix('#'))) {
            ("text" | "foreignObject", _) if is_drawn && has_words() => {
                return Err(msg!("svg-has-text", line = line()));
            }
            ("image" | "feImage" | "use", Some(None)) if is_drawn => return Err(msg!("svg-has-image", line = line())),
            ("use", Some(Some(id))) => {
                let mut copied = self.by_id.get(id).into_iter().flatten();
                copied.try_for_each(|&target| self.visit(target, &links, is_drawn, depth + 1))?;
            }
            (_, Some(Some(id))) if is_drawn && name != "a" => self.follow(id, depth)?,
            _ => {}
        }
        let outline = node.attribute("d").or(node.attribute("points")).unwrap_or_default();
        for (index, ids) in links.iter().enumerate().filter(|_| is_drawn) {
            let times = match LINKS[index] {
                _ if index < INHERITED && !SHAPES.contains(&name) => 0,
                "marker-mid" => 4 + outline.len() / 4,
                _ => 1,
            };
            ids.iter().cycle().take(times * ids.len()).try_for_each(|id| self.follow(id, depth))?;
        }
        let chosen = node.children().filter(is_svg).find(is_for_us);
        node.children().filter(is_svg).try_for_each(|child| {
            let is_passed_over =
                DEFINITIONS.contains(&child.tag_name().name()) || (name == "switch" && Some(child) != chosen);
            self.visit(child, &links, is_drawn && !is_passed_over, depth + 1)
        })
    }
}

/// An element as a style sheet sees it. Each look at another is paid for, since a selector can search at length.
struct Styled<'u, 'a>(Node<'a, 'a>, &'u Unfolding<'a>);

impl simplecss::Element for Styled<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        Some(Self(self.0.parent_element().filter(|_| self.1.spend(1))?, self.1))
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        Some(Self(self.0.prev_sibling_element().filter(|_| self.1.spend(1))?, self.1))
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        matches!(class, PseudoClass::FirstChild) && self.0.prev_sibling_element().is_none()
    }
}
