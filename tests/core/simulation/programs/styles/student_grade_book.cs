// A first-year student's assignment.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace Assignment3
{
    class Student
    {
        public string name;
        public int age;
        public List<double> marks = new List<double>();
        public static int howMany = 0;

        public Student(string n, int a)
        {
            name = n;
            age = a;
            howMany = howMany + 1;
        }

        public double getAverage()
        {
            double total = 0;
            for (int i = 0; i < marks.Count(); i++)
            {
                total += marks[i];
            }
            return Math.Round(total / marks.Count, 2);
        }

        public char getGrade()
        {
            if (getAverage() >= 70) return 'A';
            else if (getAverage() >= 60) return 'B';
            else if (getAverage() >= 50) return 'C';
            else return 'F';
        }
    }

    // Part 2: inheritance
    class ExchangeStudent : Student
    {
        public string Country { get; set; }

        public ExchangeStudent(string n, int a, string country) : base(n, a)
        {
            this.Country = country;
        }

        public new char getGrade()
        {
            if (base.getGrade() == 'F') { return 'F'; } else { return 'P'; }
        }
    }

    class CourseFullException : Exception
    {
        public CourseFullException(string course) : base("Sorry, " + course + " is full") { }
    }

    class Course
    {
        public string title;
        public Student[] seats = new Student[2];
        int taken;

        public void Enrol(Student s)
        {
            try
            {
                seats[taken] = s;
                taken++;
                Console.WriteLine(s.name + " has seat number " + taken);
            }
            catch (IndexOutOfRangeException)
            {
                throw new CourseFullException(title);
            }
        }
    }

    class Program
    {
        static string[] input = { "ada, 19, 71.5 88 64", "BRUNO,20,45 52.25 38", "chen ,eighteen, 90", "Dara,21,60 61 65.5", "" };

        static void Main(string[] args)
        {
            Console.ForegroundColor = ConsoleColor.Green;
            Console.WriteLine("Welcome to the grade book!");
            Console.ResetColor();
            Console.WriteLine(new string('=', 30));
            List<Student> students = new List<Student>();

            foreach (string line in input)
            {
                if (String.IsNullOrWhiteSpace(line)) continue;
                string[] parts = line.Split(',');
                try
                {
                    string name = parts[0].Trim();
                    name = char.ToUpper(name[0]) + name.Substring(1).ToLower();
                    Student s = new Student(name, Convert.ToInt32(parts[1]));
                    foreach (var m in parts[2].Trim().Split(' '))
                    {
                        s.marks.Add(Double.Parse(m));
                    }
                    students.Add(s);
                }
                catch (FormatException e)
                {
                    Console.WriteLine("Error!! " + e.Message);
                }
            }

            // bubble sort
            for (int i = 0; i < students.Count - 1; i++)
            {
                for (int j = 0; j < students.Count - i - 1; j++)
                {
                    if (students[j].getAverage() < students[j + 1].getAverage())
                    {
                        Student temp = students[j];
                        students[j] = students[j + 1];
                        students[j + 1] = temp;
                    }
                }
            }

            Console.WriteLine("{0,-10}{1,5}{2,10}", "Name", "Age", "Average");
            foreach (Student s in students)
            {
                Console.Write(s.name.PadRight(10) + s.age.ToString().PadLeft(5));
                Console.WriteLine($"{s.getAverage(),10:F1} {s.getGrade()} best: {s.marks.Max()}");
                switch (s.getGrade())
                {
                    case 'A':
                        Console.WriteLine("\tWell done");
                        break;
                    case 'F':
                        Console.WriteLine("\tSee me");
                        break;
                }
            }
            Console.WriteLine("There are " + Student.howMany + " students");

            int[,] table = new int[3, 4];
            for (int r = 0; r < table.GetLength(0); r++)
            {
                for (int c = 0; c < table.GetLength(1); c++)
                {
                    table[r, c] = (r + 1) * (c + 1);
                    Console.Write(table[r, c] + "|");
                }
                Console.Write("\n");
            }

            Random rnd = new Random(5);
            int[] dice = new int[6];
            for (int i = 0; i < 60; i++) dice[rnd.Next(1, 7) - 1]++;
            Console.WriteLine(string.Join(", ", dice) + " sum " + dice.Sum() + " avg " + dice.Average());
            Array.Sort(dice);
            Array.Reverse(dice);
            Console.WriteLine("Most: " + dice[0] + " has ten: " + dice.Contains(10));

            Console.WriteLine(isPalindrome("Never odd or even"));
            int number;
            bool ok = int.TryParse("12a", out number);
            if (ok == false) Console.WriteLine("Thats not a number");
            float fee = 1250.5f;
            Console.WriteLine("Fee: " + fee.ToString("N2") + " in binary 10 is " + Convert.ToString(10, 2));
            DateTime due = new DateTime(2024, 2, 27).AddDays(3);
            Console.WriteLine("Due " + due.ToString("dd/MM/yyyy") + ", a " + due.DayOfWeek);
            menu(students);
            students.ForEach(printStars);
            Console.WriteLine("Press enter to exit...");
            Console.ReadLine();
        }

        static void menu(List<Student> students)
        {
            Console.Title = "Grade book";
            string[] choices = { "1", "2", "3", "4", "x", "Q" };
            int turn = 0;
            char choice;
            do
            {
                choice = Convert.ToChar(choices[turn++].ToLower());
                Console.WriteLine("You chose " + choice);
                if (choice == '1')
                {
                    ExchangeStudent guest = new ExchangeStudent("Eli", 22, "Peru");
                    guest.marks.AddRange(new double[] { 80, 75 });
                    students.Insert(0, guest);
                    Console.WriteLine(guest.getGrade() + " or " + students[0].getGrade() + "?? " + guest);
                }
                else if (choice == '2')
                {
                    Course course = new Course();
                    course.title = "Programming 1";
                    try
                    {
                        foreach (Student s in students) course.Enrol(s);
                    }
                    catch (Exception ex)
                    {
                        Console.WriteLine(ex.Message);
                    }
                }
                else if (choice == '3')
                {
                    Dictionary<char, string> byGrade = new Dictionary<char, string>();
                    foreach (Student s in students)
                    {
                        if (byGrade.ContainsKey(s.getGrade()) == false) byGrade.Add(s.getGrade(), s.name);
                        else byGrade[s.getGrade()] += " and " + s.name;
                    }
                    for (int i = 0; i < byGrade.Count; i++)
                    {
                        Console.WriteLine(byGrade.ElementAt(i).Key + ": " + byGrade.ElementAt(i).Value);
                    }
                }
                else if (choice == '4')
                {
                    DateTime born = Convert.ToDateTime("2004-02-29");
                    Console.WriteLine("Born " + born.ToLongDateString() + " (" + born.ToShortDateString() + ")");
                    Console.WriteLine("Leap year: " + DateTime.IsLeapYear(born.Year));
                    Console.WriteLine("No marks gives " + new Student("Nobody", 0).getAverage());
                }
                else if (!choice.Equals('q'))
                {
                    Console.WriteLine("Invalid option, try again");
                }
            } while (choice != 'q');
        }

        // Bonus question
        static void printStars(Student s)
        {
            string stars = "";
            for (int i = 1; i <= (int)s.getAverage() / 10; i++)
            {
                stars = stars + '*';
            }
            double squares = 0;
            foreach (double mark in s.marks)
            {
                squares += Math.Pow(mark - s.getAverage(), 2);
            }
            Console.WriteLine(s.name[0] + ". " + stars + " spread " + Math.Truncate(Math.Sqrt(squares / s.marks.Count)));
        }

        static bool isPalindrome(string word)
        {
            word = word.Replace(" ", "").ToLower();
            char[] letters = word.ToCharArray();
            Array.Reverse(letters);
            return new string(letters) == word && word.SequenceEqual(word.Reverse());
        }
    }
}

// expect: Welcome to the grade book!
// expect: ==============================
// expect: Error!! Input string was not in a correct format.
// expect: Name        Age   Average
// expect: Ada          19      74.5 A best: 88
// expect: 	Well done
// expect: Dara         21      62.2 B best: 65.5
// expect: Bruno        20      45.1 F best: 52.25
// expect: 	See me
// expect: There are 3 students
// expect: 1|2|3|4|
// expect: 2|4|6|8|
// expect: 3|6|9|12|
// expect: 12, 12, 10, 6, 8, 12 sum 60 avg 10
// expect: Most: 12 has ten: True
// expect: True
// expect: Thats not a number
// expect: Fee: 1,250.50 in binary 10 is 1010
// expect: Due 01/03/2024, a Friday
// expect: You chose 1
// expect: P or A?? Assignment3.ExchangeStudent
// expect: You chose 2
// expect: Eli has seat number 1
// expect: Ada has seat number 2
// expect: Sorry, Programming 1 is full
// expect: You chose 3
// expect: A: Eli and Ada
// expect: B: Dara
// expect: F: Bruno
// expect: You chose 4
// expect: Born Sunday, 29 February 2004 (02/29/2004)
// expect: Leap year: True
// expect: No marks gives NaN
// expect: You chose x
// expect: Invalid option, try again
// expect: You chose q
// expect: E. ******* spread 2
// expect: A. ******* spread 10
// expect: D. ****** spread 2
// expect: B. **** spread 5
// expect: Press enter to exit...
