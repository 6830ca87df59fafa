// @title Cementing
// @caption Pinned objects stay behind in the nursery. Switch cementing off, and the young pauses grow.
// @models Mono's sgen-cementing-stress
// @position 1
// @chart pins
//
// Readers follow topics. A topic is held by a frame, so it is pinned and stays young, while its readers grow
// old. Every young collection must then visit all those readers again, unless the topic is cemented.
using System;

class Topic
{
    public int posts;
}

class Reader
{
    public Topic topic;
    public Reader next;
}

class Post
{
    public Topic topic;
    public int[] words;
}

class Program
{
    // @parameter topics 1..500 Topics: How many objects the frames pin at once. Every second one is popular.
    const int Topics = 24;
    // @parameter readers 10..20000 Readers: How many readers each popular topic gains in a round.
    const int Readers = 5000;
    // @parameter posts 1000..20000000 Posts: How much garbage a round makes while its topics are pinned.
    const int Posts = 1000000;
    // @parameter rounds 1..100 Rounds: How often the topics are replaced by new ones.
    const int Rounds = 6;

    static Reader[] audiences = new Reader[Topics];
    static Post[] recent = new Post[500];
    static uint seed = 7;
    static long wordsPosted;

    static int Random(int bound)
    {
        seed = seed * 1664525 + 1013904223;
        return (int)((seed >> 16) * (uint)bound >> 16);
    }

    static Post Write(Topic topic)
    {
        Post post = new Post();
        post.topic = topic;
        post.words = new int[1 + Random(8)];
        for (int i = 0; i < post.words.Length; i++)
            post.words[i] = Random(1000);
        wordsPosted += post.words.Length;
        return post;
    }

    static void Publish(Topic topic, int count)
    {
        for (int i = 0; i < count; i++)
        {
            Post post = Write(topic);
            if (i % 100 == 0)
                recent[Random(recent.Length)] = post;
        }
        topic.posts += count;
    }

    static void Subscribe(int index, Topic topic, int newcomers)
    {
        for (int i = 0; i < newcomers; i++)
        {
            Reader newcomer = new Reader();
            newcomer.next = audiences[index];
            audiences[index] = newcomer;
        }
        for (Reader reader = audiences[index]; reader != null; reader = reader.next)
            reader.topic = topic;
    }

    // Each call holds one topic until the round is over. The posts in between scatter them over the nursery.
    static long OpenTopics(int index)
    {
        Topic topic = new Topic();
        bool popular = index % 2 == 0;
        Subscribe(index, topic, popular ? Readers : Readers / 50);
        bool last = index == Topics - 1;
        Publish(topic, last ? Posts : 300 + Random(1400));
        long later = last ? 0 : OpenTopics(index + 1);
        return later + topic.posts;
    }

    static void Main()
    {
        for (int round = 1; round <= Rounds; round++)
        {
            long posts = OpenTopics(0);
            Console.WriteLine("Round {0}: {1} posts on {2} topics", round, posts, Topics);
            // Only a full collection frees the cement, and with it this round's topics.
            if (round < Rounds)
                GC.Collect();
        }
        Console.WriteLine("{0} words in all", wordsPosted);
    }
}
