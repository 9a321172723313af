//! Shrinking a set until none of it can be spared, by trying it without each item in turn.
//!
//! When the property to be kept is "these cannot all hold", this is the deletion-based way to find
//! a minimal unsatisfiable subset (MUS).

/// Which end of the list is tried first. Items at the other end are the likelier to stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DropOrder {
    FirstToLast,
    LastToFirst,
}

/// What came of trying the set without one item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deletion<T> {
    /// The others are not enough.
    Needed,
    /// The others are enough.
    Spare,
    /// Even these of the others, which are in their order, are enough: an unsatisfiable core.
    Core(Vec<T>),
}

/// Drops items, which together are enough for some purpose, until each one left is needed.
///
/// `try_without` is given the others, in order, and the item that is left out. Adding to a set that
/// is enough must leave it enough. If the test fails, the items that are left are still enough.
pub fn shrink_to_minimal<T, E>(
    items: &mut Vec<T>,
    order: DropOrder,
    mut try_without: impl FnMut(&[T], &T) -> Result<Deletion<T>, E>,
) -> Result<(), E> {
    // The items known to be needed gather at the starting end, and every core includes them.
    let mut needed = 0;
    while needed < items.len() {
        let index = match order {
            DropOrder::FirstToLast => needed,
            DropOrder::LastToFirst => items.len() - 1 - needed,
        };
        let item = items.remove(index);
        match try_without(items, &item) {
            Ok(Deletion::Spare) => {}
            Ok(Deletion::Core(core)) => *items = core,
            Ok(Deletion::Needed) => {
                items.insert(index, item);
                needed += 1;
            }
            Err(error) => {
                items.insert(index, item);
                return Err(error);
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shrinks 1 to 6 while they add up to 7 or more, but gives up on meeting `fatal`.
    fn shrunk(order: DropOrder, fatal: u32) -> Vec<u32> {
        let mut items = vec![1, 2, 3, 4, 5, 6];
        let _ = shrink_to_minimal(&mut items, order, |others, &item| {
            if item == fatal {
                Err(())
            } else if others.iter().sum::<u32>() >= 7 {
                Ok(Deletion::Spare)
            } else {
                Ok(Deletion::Needed)
            }
        });
        items
    }

    #[test]
    fn the_order_decides_what_stays() {
        assert_eq!(shrunk(DropOrder::FirstToLast, 0), [5, 6]);
        assert_eq!(shrunk(DropOrder::LastToFirst, 0), [1, 2, 4]);
    }

    #[test]
    fn a_failed_test_keeps_its_item() {
        assert_eq!(shrunk(DropOrder::FirstToLast, 3), [3, 4, 5, 6]);
    }

    #[test]
    fn a_core_saves_tests() {
        let mut items = vec![1, 2, 3, 4, 5, 6];
        let mut tried = Vec::new();
        let result = shrink_to_minimal(&mut items, DropOrder::LastToFirst, |_, &item| {
            tried.push(item);
            Ok::<_, ()>(match item {
                2 | 6 => Deletion::Needed,
                _ => Deletion::Core(vec![2, 6]),
            })
        });
        assert_eq!(result, Ok(()));
        assert_eq!(items, [2, 6]);
        assert_eq!(tried, [6, 5, 2]);
    }
}
