//! A story's explanation as text, JSON and a graph.
