"""A request from the chat, and the ways of answering it: screens, questions and pages."""
